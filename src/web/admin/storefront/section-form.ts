/** Between a section and the fields of its form. */
import { z } from 'zod';
import { checkbox, integer, longText, optional, optionalText } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import {
  BENEFIT_ICONS,
  BENEFIT_SLOTS,
  MOST_IN_SECTION,
  PRODUCT_SOURCES,
  SECTION_KINDS,
  type SectionKind,
} from '../../../common/home-sections';
import { LANGUAGES, type Language, languageEntries } from '../../../common/markets';
import { invalidFields } from '../../../common/refusal';
import { translatedShape, translatedValues } from '../../../common/translated-fields';
import { toSafeHtml } from '../../../platform/html';
import { optionalLink } from '../../../shop/content';
import type { Shop } from '../../../shop/shop';
import type { SectionOptions, SectionText, WholeSection } from '../../../shop/storefront';
import type { Visit } from '../../core/visit';
import { changedPicture } from '../core';
import {
  postedCategories,
  postedCategory,
  productCodes,
  readProductIds,
  writeProductCodes,
} from '../fields';
import { required, typed } from './typed-fields';

const BENEFIT_TEXTS = BENEFIT_SLOTS.flatMap((slot) => [
  [`benefit${slot}_title`, optionalText(60)] as const,
  [`benefit${slot}_text`, optionalText(160)] as const,
]);

const icon = optional(z.enum(BENEFIT_ICONS, 'fields.choice'));

export const sectionSchema = z.object({
  ...translatedShape(() => ({
    title: optionalText(160),
    text: longText(20_000),
    button: optionalText(40),
    ...Object.fromEntries(BENEFIT_TEXTS),
  })),
  ...Object.fromEntries(BENEFIT_SLOTS.map((slot) => [`icon${slot}`, icon])),
  kind: z.enum(SECTION_KINDS, 'fields.choice'),
  visible: checkbox(),
  source: optional(z.enum(PRODUCT_SOURCES, 'fields.choice')),
  count: optional(integer(1, MOST_IN_SECTION)),
  products: productCodes(),
  url: optionalLink(),
  isPictureLast: checkbox(),
});

export type SectionInput = z.infer<typeof sectionSchema>;

async function productOptions(visit: Visit, input: SectionInput): Promise<SectionOptions> {
  const { source = 'best' } = input;
  if (source === 'chosen') {
    const productIds = await readProductIds(
      visit.shop,
      'products',
      required('products', input.products),
    );
    if (productIds.length <= MOST_IN_SECTION) return { source, productIds };
    const key = 'admin-storefront.section.tooManyProducts';
    throw invalidFields({ products: { key, values: { limit: MOST_IN_SECTION } } });
  }
  const count = required('count', input.count);
  if (source !== 'category') return { source, count };
  return {
    source,
    count,
    categoryId: required('category', await postedCategory(visit, 'category')),
  };
}

export async function optionsOf(
  visit: Visit,
  kind: SectionKind,
  input: SectionInput,
  stored: SectionOptions = {},
): Promise<SectionOptions> {
  const { url, isPictureLast } = input;
  const pictureIn = async (
    name: 'picture' | 'phonePicture',
  ): Promise<SectionOptions['picture']> => {
    const changed = await changedPicture(visit, name);
    return changed === undefined ? stored[name] : changed;
  };
  switch (kind) {
    case 'products':
      return productOptions(visit, input);
    case 'categories': {
      const categoryIds = await postedCategories(visit, 'categories');
      return categoryIds.length > 0 ? { categoryIds } : {};
    }
    case 'guides':
    case 'reviews':
      return { count: required('count', input.count) };
    case 'picture': {
      required('title_sk', typed(input, 'title'));
      const picture = required('picture', await pictureIn('picture'));
      return { url, picture, phonePicture: await pictureIn('phonePicture') };
    }
    case 'text':
      required('title_sk', typed(input, 'title'));
      if (LANGUAGES.some((language) => typed(input, 'button', language))) required('url', url);
      return { url, picture: await pictureIn('picture'), isPictureLast };
    case 'benefits': {
      for (const slot of BENEFIT_SLOTS) {
        const names = [`benefit${slot}_title`, `benefit${slot}_text`];
        const isUsed = LANGUAGES.some((language) =>
          names.some((name) => typed(input, name, language)),
        );
        if (isUsed || slot === 0)
          required(`benefit${slot}_title_sk`, typed(input, `benefit${slot}_title`));
      }
      const values: FormValues = input;
      return { icons: BENEFIT_SLOTS.map((slot) => icon.parse(values[`icon${slot}`]) ?? 'star') };
    }
    default:
      return {};
  }
}

/** A language in which nothing is typed has no text. */
export function textIn(
  kind: SectionKind,
  input: SectionInput,
  language: Language,
): SectionText | null {
  const part = (name: string): string => typed(input, name, language);
  const benefits = (kind === 'benefits' ? BENEFIT_SLOTS : []).map((slot) => ({
    title: part(`benefit${slot}_title`),
    text: part(`benefit${slot}_text`),
  }));
  const text = kind === 'text' ? toSafeHtml(part('text')) : part('text');
  const words = { title: part('title'), text, button: part('button') };
  const isTyped = [words, ...benefits].some((each) => Object.values(each).some(Boolean));
  return isTyped ? { ...words, benefits } : null;
}

function flatten({ benefits, ...words }: SectionText): FormValues {
  const slots = benefits.flatMap(({ title, text }, slot) => [
    [`benefit${slot}_title`, title] as const,
    [`benefit${slot}_text`, text] as const,
  ]);
  return { ...words, ...Object.fromEntries(slots) };
}

function iconValues(icons: readonly string[]): FormValues {
  return Object.fromEntries(BENEFIT_SLOTS.map((slot) => [`icon${slot}`, icons[slot]]));
}

export function blankSection(kind: SectionKind): FormValues {
  const count = kind === 'products' ? 4 : 3;
  return { kind, visible: true, source: 'best', count, ...iconValues(BENEFIT_ICONS) };
}

export async function sectionValues(
  shop: Shop,
  { fields, texts }: WholeSection,
): Promise<FormValues> {
  const { productIds = [], categoryId, categoryIds, icons = [], ...options } = fields.options;
  const flat = languageEntries(texts).map(([language, text]) => [language, flatten(text)] as const);
  return {
    ...blankSection(fields.kind),
    ...options,
    ...iconValues(icons),
    ...translatedValues(Object.fromEntries(flat)),
    visible: fields.visible,
    products: await writeProductCodes(shop, productIds),
    category: categoryId,
    categories: categoryIds,
  };
}
