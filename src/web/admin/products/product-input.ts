import { z } from 'zod';
import {
  amount,
  id,
  listOf,
  longText,
  optional,
  optionalText,
  quantity,
  requiredText,
} from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../../common/markets';
import { MOST_OPTIONS_OF_PRODUCT } from '../../../common/options';
import { PRODUCT_FIELDS, PRODUCT_TEXTS, byField } from '../../../common/product-fields';
import { type FieldErrors, invalidFields } from '../../../common/refusal';
import { inLanguage, textsByLanguage, translatedShape } from '../../../common/translated-fields';
import { videoIdOf } from '../../../common/video';
import {
  type EditableProduct,
  MOST_RELATED,
  PRICE_KINDS,
  type PriceChange,
  type ProductDraft,
  type ProductText,
  lendsPrice,
  listFamilyVariantIds,
  readEditableProduct,
} from '../../../shop/catalog';
import type { ProductEdit } from '../../../shop/products';
import type { Shop } from '../../../shop/shop';
import { productCodes, readProductCodes, readProductIds } from '../fields';
import { comparable } from '../core';
import { REQUIRED_CHOICES, schemaOf, storedFields } from './plain-values';
import { linesOf, readChapters, readCodes, readNamedValues, writeChapters } from './product-lines';
import { productValues } from './product-values';
import { withParentValues } from './product-inheritance';

const productFields = z.object({
  ...translatedShape(() => ({
    name: optionalText(300),
    ...byField(PRODUCT_TEXTS, schemaOf),
    chapters: longText(20_000),
  })),
  seen: optionalText(10_000),
  type: z.enum(['single', 'set', 'attachment', 'variant'], 'fields.choice'),
  parent_id: optional(id()),
  code: requiredText(100),
  price: optional(amount()),
  price_czk: optional(amount()),
  price_wholesale: optional(amount()),
  price_wholesale_czk: optional(amount()),
  ...byField(PRODUCT_FIELDS, schemaOf),
  stock: optional(quantity(0, 1_000_000)),
  category_id: optional(id()),
  category_ids: listOf(id()),
  value_ids: listOf(id(), 1000),
  option_ids: listOf(id(), MOST_OPTIONS_OF_PRODUCT),
  named_values: longText(),
  keywords: longText(10_000),
  ribbons: longText(),
  codes: longText(),
  variant_parts: listOf(z.enum(['image', 'id', 'code', 'name', 'tag'], 'fields.choice')),
  parts: productCodes(),
  related: productCodes(),
  attachment_id: optional(id()),
});

/** Only a variant may go without a name. `when` has this said together with the other faults. */
export const productSchema = productFields.refine(
  (input: FormValues) => input.type === 'variant' || Boolean(input.name_sk),
  { path: ['name_sk'], error: 'fields.required', when: () => true },
);

export type ProductInput = z.infer<typeof productSchema> & FormValues;

/** Fields that make sense only together with another. A variant's come with what it inherits. */
function checkPairs(values: FormValues, needsPrice: boolean, isVariant: boolean): void {
  const faults: FieldErrors = {};
  const need = (name: string, ...others: string[]): void => {
    const isWanted = others.length === 0 || others.some((other) => comparable(values[other]));
    if (isWanted && !comparable(values[name])) faults[name] = 'fields.required';
  };
  if (needsPrice) need('price');
  for (const { name } of REQUIRED_CHOICES) need(name);
  need('price', 'price_czk', 'price_wholesale');
  need('price_wholesale', 'price_wholesale_czk');
  need('unit', 'unit_amount');
  need('unit_amount', 'unit');
  for (const language of isVariant ? [] : LANGUAGES) {
    const texts = PRODUCT_TEXTS.map(({ name }) => inLanguage(name, language));
    need(inLanguage('name', language), ...(language === DEFAULT_LANGUAGE ? [] : texts));
  }
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
}

/** A product may go without a price when each of its variants has one of its own. */
async function needsPrice(shop: Shop, stored?: EditableProduct): Promise<boolean> {
  if (!stored || (await listFamilyVariantIds(shop, stored.row.id)).length === 0) return true;
  return lendsPrice(shop, stored.row.id);
}

function fieldsOf(
  input: ProductInput,
  parentId: number | null,
): NonNullable<ProductDraft['fields']> {
  if (input.type === 'variant' && !parentId) throw invalidFields({ type: 'fields.choice' });
  const type = parentId ? 'variant' : input.type;
  const shows = (part: (typeof input.variant_parts)[number]): boolean =>
    input.variant_parts.includes(part);
  return {
    ...storedFields(input, parentId !== null),
    type,
    code: input.code,
    parent_id: parentId,
    variant_view_setting: {
      image: shows('image'),
      id: shows('id'),
      code: shows('code'),
      name: shows('name'),
      tag: shows('tag'),
    },
    attachment_id: type === 'attachment' ? (input.attachment_id ?? null) : null,
  };
}

function pricesOf(input: ProductInput): PriceChange[] {
  return Object.entries(PRICE_KINDS).map(([name, kind]) => {
    const amount = input[name];
    return { ...kind, amount: typeof amount === 'number' ? amount : null };
  });
}

/** A variant may have a description in a language in which it has no name of its own. */
function textsOf(input: ProductInput, isVariant: boolean): ProductDraft['texts'] {
  if (!isVariant) return textsByLanguage<ProductText>(input, 'name');
  const texts = LANGUAGES.map((language) => {
    const typed = (name: string): unknown => input[inLanguage(name, language)];
    const text = { name: typed('name'), ...byField(PRODUCT_TEXTS, ({ name }) => typed(name)) };
    return [language, text as ProductText] as const;
  });
  return Object.fromEntries(texts);
}

function tagsOf(input: ProductInput, stored?: EditableProduct): ProductDraft['tags'] {
  return [
    ...(stored?.tags.filter(({ type }) => type !== 'keyword' && type !== 'ribbon') ?? []),
    ...linesOf(input.keywords).map((value) => ({ type: 'keyword', value })),
    ...linesOf(input.ribbons).map((value) => ({ type: 'ribbon', value })),
  ];
}

async function relatedIdsOf(
  shop: Shop,
  input: ProductInput,
  stored?: EditableProduct,
): Promise<number[]> {
  const ids = await readProductIds(shop, 'related', input.related);
  if (ids.length > MOST_RELATED)
    throw invalidFields({ related: { key: 'fields.tooMany', values: { limit: MOST_RELATED } } });
  if (stored && ids.includes(stored.row.id))
    throw invalidFields({ related: 'admin-products.product.relatedToItself' });
  return ids;
}

/** Chapters belong to the video, which other products may show too, so only edited ones are saved. */
function chaptersOf(input: ProductInput, stored?: EditableProduct): ProductEdit['chapters'] {
  const before = Object.entries(writeChapters(stored?.chapters ?? []));
  if (before.every(([name, text]) => input[name] === text)) return undefined;
  const chapters = readChapters(input);
  const url = comparable(input.video_url);
  if (!url && chapters.length > 0) throw invalidFields({ video_url: 'fields.required' });
  const isSameVideo = videoIdOf(url) === videoIdOf(stored?.row.video_url ?? '');
  return isSameVideo || chapters.length > 0 ? chapters : undefined;
}

/** Stock is only ever a new product's: the form of a stored one cannot undo an order. */
export async function toProductEdit(
  shop: Shop,
  input: ProductInput,
  stored?: EditableProduct,
): Promise<ProductEdit> {
  const parentId = stored ? stored.row.parent_id : (input.parent_id ?? null);
  const parent = parentId && (await productValues(shop, await readEditableProduct(shop, parentId)));
  const values = parent ? withParentValues(input, parent) : input;
  // A new product's form does not show every choice, and those left out are the usual ones.
  const usual = stored
    ? {}
    : byField(REQUIRED_CHOICES, (field) => values[field.name] ?? field.usual);
  checkPairs({ ...values, ...usual }, await needsPrice(shop, stored), Boolean(parent));
  const fields = fieldsOf(input, parentId);
  const hasOwnStock = !stored && (fields.type === 'single' || fields.type === 'variant');
  const draft: ProductDraft = {
    id: stored?.row.id,
    revision: stored?.row.revision,
    fields,
    texts: textsOf(input, Boolean(parent)),
    prices: pricesOf(input),
    categoryIds: [input.category_id ?? [], input.category_ids].flat(),
    attributeValueIds: input.value_ids,
    optionIds: input.option_ids,
    tags: tagsOf(input, stored),
    codes: readCodes(input.codes),
    parts: fields.type === 'set' ? await readProductCodes(shop, 'parts', input.parts) : [],
    relatedIds: await relatedIdsOf(shop, input, stored),
    stock: hasOwnStock
      ? { quantity: input.stock ?? null, cause: { reason: 'receipt' } }
      : undefined,
    takesParentStock: true,
  };
  return {
    draft,
    namedValues: readNamedValues(input.named_values),
    chapters: chaptersOf(input, stored),
  };
}
