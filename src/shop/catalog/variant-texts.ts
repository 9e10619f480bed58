/** The rows of `product_texts` that variants should have, worked out from their families. */
import { groupBy, indexBy } from '../../common/lists';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../common/markets';
import { PRODUCT_TEXTS, byField } from '../../common/product-fields';
import { slugify } from '../../common/text';
import type { Query } from '../../platform/database';
import type { Shop } from '../shop';
import { INHERITED_TEXTS, blanksForRepeats } from './inheritance';
import type { ProductText } from './types';
import {
  type HeldValue,
  NO_OWN_NAME,
  type OwnName,
  type StoredName,
  type Trait,
  composeName,
  distinguishingValues,
  ownPartOf,
  typedName,
} from './variant-names';

export interface StoredText extends ProductText, StoredName {
  product_id: number;
  language: Language;
  slug: string;
}

export interface VariantTexts {
  id: number;
  stored: StoredText[];
  wanted: StoredText[];
}

interface ValueRow extends HeldValue {
  product_id: number;
  rank: number;
}

type TraitsIn = (language: Language) => Trait[];

/** These products with their variants, or with only those named. */
export function familyRows(
  db: Shop['db'],
  parentIds: number[],
  onlyIds?: number[],
): Query<'products'> {
  if (onlyIds) return db('products').whereIn('id', [...parentIds, ...onlyIds]);
  return db('products').whereIn('id', parentIds).orWhereIn('parent_id', parentIds);
}

export function productSlug(name: string): string {
  return slugify(name) || 'produkt';
}

function inLanguage(texts: StoredText[], language: Language): StoredText | undefined {
  return texts.find((text) => text.language === language);
}

function saysAnything({ own_name, name_ending }: OwnName): boolean {
  return Boolean(own_name || name_ending);
}

function wantedTexts(
  id: number,
  stored: StoredText[],
  ofParent: StoredText[],
  traitsIn: TraitsIn,
): StoredText[] {
  const parentNameIn = (language: Language): string =>
    (inLanguage(ofParent, language) ?? inLanguage(ofParent, DEFAULT_LANGUAGE))?.name ?? '';
  function ownNameIn(language: Language, traits: Trait[]): OwnName {
    const text = inLanguage(stored, language);
    const parentName = parentNameIn(language);
    return text ? ownPartOf(typedName(text, parentName), parentName, traits) : NO_OWN_NAME;
  }
  const original = ownNameIn(DEFAULT_LANGUAGE, traitsIn(DEFAULT_LANGUAGE));
  const originalName = composeName(
    parentNameIn(DEFAULT_LANGUAGE),
    original,
    traitsIn(DEFAULT_LANGUAGE),
  );

  // Composing a name is costly, and most variants have nothing in most languages.
  const isSpoken = (language: Language): boolean =>
    Boolean(inLanguage(stored, language) ?? inLanguage(ofParent, language)) ||
    traitsIn(language).some((trait) => trait.name !== trait.original);

  return LANGUAGES.filter(isSpoken).flatMap((language) => {
    // Without a name of its own a translation shows the Slovak one, so beside that it keeps more.
    const own = ownNameIn(language, saysAnything(original) ? [] : traitsIn(language));
    const hasOwnName = saysAnything(own);
    const name = composeName(
      parentNameIn(language),
      hasOwnName ? own : original,
      traitsIn(language),
    );
    const held = inLanguage(stored, language);
    const typed = byField(PRODUCT_TEXTS, (field) => held?.[field.name] ?? '');
    const repeats = blanksForRepeats(INHERITED_TEXTS, typed, inLanguage(ofParent, language) ?? {});
    const text = { ...typed, ...repeats };
    const saysMore = hasOwnName || name !== originalName || Object.values(text).some(Boolean);
    if (!saysMore && !inLanguage(ofParent, language)) return [];
    return { product_id: id, language, name, slug: productSlug(name), ...own, ...text };
  });
}

/** By product, in the order in which its page lists them. */
async function readValues({ db }: Shop, parentIds: number[]): Promise<Map<number, ValueRow[]>> {
  const members = familyRows(db, parentIds);
  const rows = await db('product_attribute_values as p')
    .join('attribute_values as v', 'v.id', 'p.value_id')
    .join('attributes as a', 'a.id', 'v.attribute_id')
    .whereIn('p.product_id', members.select('id'))
    .orderBy(['a.position', 'a.id', 'v.position', 'v.id'])
    .select('p.product_id', 'p.value_id', 'v.attribute_id');
  return groupBy(
    rows.map((row, rank) => Object.assign(row, { rank })),
    (row) => row.product_id,
  );
}

async function readValueNames(
  { db }: Shop,
  parentIds: number[],
  onlyIds?: number[],
): Promise<(value: ValueRow, language: Language) => Trait> {
  const members = familyRows(db, parentIds, onlyIds);
  const held = db('product_attribute_values').whereIn('product_id', members.select('id'));
  const rows = await db('attribute_value_texts')
    .whereIn('value_id', held.select('value_id'))
    .select();
  const names = indexBy(rows, (row) => `${row.value_id} ${row.language}`);
  return ({ value_id }, language) => {
    const original = names.get(`${value_id} ${DEFAULT_LANGUAGE}`)?.name ?? '';
    return { original, name: names.get(`${value_id} ${language}`)?.name ?? original };
  };
}

/** For all variants of these products, or only those named. It only reads. */
export async function deriveVariantTexts(
  shop: Shop,
  parentIds: number[],
  onlyIds?: number[],
): Promise<VariantTexts[]> {
  const { db } = shop;
  const variants = await db('products').whereIn('parent_id', parentIds).select('id', 'parent_id');
  if (variants.length === 0) return [];
  const members = familyRows(db, parentIds, onlyIds);
  const texts = groupBy(
    await db('product_texts').whereIn('product_id', members.select('id')).select(),
    (text) => text.product_id,
  );
  const values = await readValues(shop, parentIds);
  const traitOf = await readValueNames(shop, parentIds, onlyIds);

  const only = onlyIds && new Set(onlyIds);
  const families = groupBy(variants, (variant) => variant.parent_id ?? 0);
  return [...families].flatMap(([parentId, siblings]) => {
    const distinguishing = distinguishingValues(
      values.get(parentId) ?? [],
      siblings.map(({ id }) => values.get(id) ?? []),
    );
    return siblings.flatMap(({ id }, index) => {
      if (only && !only.has(id)) return [];
      const ordered = (distinguishing[index] ?? []).sort((a, b) => a.rank - b.rank);
      const traitsIn: TraitsIn = (language) => ordered.map((value) => traitOf(value, language));
      const stored = texts.get(id) ?? [];
      return { id, stored, wanted: wantedTexts(id, stored, texts.get(parentId) ?? [], traitsIn) };
    });
  });
}
