import { z } from 'zod';
import {
  amount,
  checkbox,
  decimal,
  id,
  integer,
  listOf,
  longText,
  optional,
  optionalText,
  requiredText,
} from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { LANGUAGES } from '../../../common/markets';
import { type FieldErrors, invalidFields } from '../../../common/refusal';
import { inLanguage, textsByLanguage, translatedShape } from '../../../common/translated-fields';
import { VAT_CLASSES } from '../../../common/vat';
import { videoIdOf } from '../../../common/video';
import type {
  EditableProduct,
  ProductDraft,
  ProductText,
  RegularPrice,
} from '../../../shop/catalog';
import type { ProductEdit } from '../../../shop/flows/edit-product';
import type { Shop } from '../../../shop/shop';
import { productCodes, readProductCodes, richText } from '../fields';
import { comparable } from '../core';
import { linesOf, readChapters, readCodes, readNamedValues, writeChapters } from './product-lines';
import { PRICE_FIELDS } from './product-values';

export const productSchema = z.object({
  ...translatedShape((language) => ({
    name: language === 'sk' ? requiredText(300) : optionalText(300),
    description: richText(),
    safety: longText(10_000),
    chapters: longText(20_000),
  })),
  seen: optionalText(10_000),
  type: z.enum(['single', 'set', 'attachment', 'variant'], 'fields.choice'),
  parent_id: optional(id()),
  code: requiredText(100),
  ean: optionalText(14).refine(
    (text) => /^(\d{8,14})?$/.test(text),
    'admin-catalog.product.badEan',
  ),
  visible: checkbox(),
  price: optional(amount()),
  price_czk: optional(amount()),
  price_wholesale: optional(amount()),
  price_wholesale_czk: optional(amount()),
  vat_class: z.enum(VAT_CLASSES, 'fields.choice'),
  stock: optional(integer(0, 1_000_000)),
  category_id: optional(id()),
  category_ids: listOf(id()),
  value_ids: listOf(id(), 1000),
  named_values: longText(),
  keywords: longText(10_000),
  ribbons: longText(),
  codes: longText(),
  weight_grams: optional(integer(0, 10_000_000)),
  cart_limit: optional(integer(1, 999)),
  manufactured: checkbox(),
  lead_days: optional(integer(0, 365)),
  manufacturer: optionalText(),
  manufacturer_contact: longText(),
  unit: optional(z.enum(['kg', 'l', 'm', 'm2', 'pc'], 'fields.choice')),
  unit_amount: optional(decimal(0.000_001, 1_000_000)),
  video_url: optionalText(500).refine((url) => !url || videoIdOf(url), 'products.video.badUrl'),
  variant_view: z.enum(['grid', 'list'], 'fields.choice'),
  variant_parts: listOf(z.enum(['image', 'id', 'code', 'name', 'tag'], 'fields.choice')),
  parts: productCodes(),
  attachment_id: optional(id()),
  feed_item_id: optionalText(100),
  position: optional(integer(0, 1_000_000)),
});

export type ProductInput = z.infer<typeof productSchema> & FormValues;

/** Fields that make sense only together with another. */
function checkPairs(input: ProductInput, hasVariants: boolean): void {
  const faults: FieldErrors = {};
  const need = (name: string, ...others: string[]): void => {
    if (!comparable(input[name]) && others.some((other) => comparable(input[other])))
      faults[name] = 'fields.required';
  };
  if (input.price === undefined && !hasVariants) faults.price = 'fields.required';
  need('price', 'price_czk', 'price_wholesale');
  need('price_wholesale', 'price_wholesale_czk');
  need('unit', 'unit_amount');
  need('unit_amount', 'unit');
  for (const language of LANGUAGES)
    need(
      inLanguage('name', language),
      inLanguage('description', language),
      inLanguage('safety', language),
    );
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
}

function fieldsOf(
  input: ProductInput,
  stored?: EditableProduct,
): NonNullable<ProductDraft['fields']> {
  const { code, ean, visible, vat_class, manufactured, manufacturer, manufacturer_contact } = input;
  const parentId = stored ? stored.row.parent_id : (input.parent_id ?? null);
  if (input.type === 'variant' && !parentId) throw invalidFields({ type: 'fields.choice' });
  const type = parentId ? 'variant' : input.type;
  const shows = (part: (typeof input.variant_parts)[number]): boolean =>
    input.variant_parts.includes(part);
  return {
    ...{ type, code, ean, visible, vat_class, manufactured, manufacturer, manufacturer_contact },
    parent_id: parentId,
    weight_grams: input.weight_grams ?? null,
    cart_limit: input.cart_limit ?? null,
    lead_days: input.lead_days ?? 0,
    unit: input.unit ?? null,
    unit_amount: input.unit_amount ?? null,
    video_url: input.video_url,
    variant_view: input.variant_view,
    variant_view_setting: {
      image: shows('image'),
      id: shows('id'),
      code: shows('code'),
      name: shows('name'),
      tag: shows('tag'),
    },
    attachment_id: type === 'attachment' ? (input.attachment_id ?? null) : null,
    feed_item_id: input.feed_item_id || null,
    position: input.position ?? 0,
  };
}

function pricesOf(input: ProductInput): RegularPrice[] {
  return Object.entries(PRICE_FIELDS).flatMap(([name, kind]) => {
    const amount = input[name];
    return typeof amount === 'number' ? { ...kind, amount } : [];
  });
}

function tagsOf(input: ProductInput, stored?: EditableProduct): ProductDraft['tags'] {
  return [
    ...(stored?.tags.filter(({ type }) => type !== 'keyword' && type !== 'ribbon') ?? []),
    ...linesOf(input.keywords).map((value) => ({ type: 'keyword', value })),
    ...linesOf(input.ribbons).map((value) => ({ type: 'ribbon', value })),
  ];
}

/** Chapters belong to the video, which other products may show too, so only edited ones are saved. */
function chaptersOf(input: ProductInput, stored?: EditableProduct): ProductEdit['chapters'] {
  const before = Object.entries(writeChapters(stored?.chapters ?? []));
  if (before.every(([name, text]) => input[name] === text)) return undefined;
  const chapters = readChapters(input);
  if (!input.video_url && chapters.length > 0)
    throw invalidFields({ video_url: 'fields.required' });
  const isSameVideo = videoIdOf(input.video_url) === videoIdOf(stored?.row.video_url ?? '');
  return isSameVideo || chapters.length > 0 ? chapters : undefined;
}

/** Stock is only ever a new product's: the form of a stored one cannot undo an order. */
export async function toProductEdit(
  shop: Shop,
  input: ProductInput,
  hasVariants: boolean,
  stored?: EditableProduct,
): Promise<ProductEdit> {
  checkPairs(input, hasVariants);
  const fields = fieldsOf(input, stored);
  const hasOwnStock = !stored && (fields.type === 'single' || fields.type === 'variant');
  const draft: ProductDraft = {
    id: stored?.row.id,
    revision: stored?.row.revision,
    fields,
    texts: textsByLanguage<ProductText>(input, 'name'),
    categoryIds: [input.category_id ?? [], input.category_ids].flat(),
    attributeValueIds: input.value_ids,
    tags: tagsOf(input, stored),
    codes: readCodes(input.codes),
    parts: fields.type === 'set' ? await readProductCodes(shop, 'parts', input.parts) : [],
    stock: hasOwnStock
      ? { quantity: input.stock ?? null, cause: { reason: 'receipt' } }
      : undefined,
  };
  return {
    draft,
    prices: pricesOf(input),
    namedValues: readNamedValues(input.named_values),
    chapters: chaptersOf(input, stored),
  };
}
