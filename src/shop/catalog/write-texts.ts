import { DEFAULT_LANGUAGE, languageEntries } from '../../common/markets';
import { type NamedField, PRODUCT_TEXTS } from '../../common/product-fields';
import { slugify } from '../../common/text';
import { toSafeHtml } from '../../platform/html';
import type { Shop } from '../shop';
import type { ByLanguage, ProductText } from './types';
import { productSlug } from './variant-texts';

/** Null removes a translation. A description may be plain text or HTML. */
export type TextDrafts = ByLanguage<Partial<ProductText> | null>;

/** What the shop keeps of a typed text. */
export function storedText({ name, kind }: NamedField, typed: string): string {
  if (name === 'own_slug') return slugify(typed);
  return kind === 'html' ? toSafeHtml(typed) : typed;
}

/** A variant's name is stored as typed, even empty, until its family is settled. */
function textColumns({ name, ...text }: Partial<ProductText>, isVariant: boolean): object {
  const isNamed = isVariant ? name !== undefined : Boolean(name);
  const columns: Record<string, unknown> = isNamed
    ? { name, slug: productSlug(name ?? ''), own_name: null, name_ending: '' }
    : {};
  for (const field of PRODUCT_TEXTS) {
    const value = text[field.name];
    if (value !== undefined) columns[field.name] = storedText(field, value);
  }
  return columns;
}

export function firstTextRows(id: number, isVariant: boolean, texts: TextDrafts = {}): object[] {
  return languageEntries(texts).flatMap(([language, text]) =>
    text && (text.name || isVariant)
      ? { product_id: id, language, ...textColumns({ ...text, name: text.name ?? '' }, isVariant) }
      : [],
  );
}

export async function writeTexts(
  { db }: Shop,
  id: number,
  isVariant: boolean,
  texts: TextDrafts = {},
): Promise<void> {
  for (const [language, text] of languageEntries(texts)) {
    const key = { product_id: id, language };
    if (text === null) {
      if (language !== DEFAULT_LANGUAGE) await db('product_texts').where(key).delete();
      continue;
    }
    const row = { ...key, ...textColumns(text, isVariant) };
    if (text.name || isVariant) {
      await db('product_texts')
        .insert({ name: '', slug: '', ...row })
        .onConflict(['product_id', 'language'])
        .merge(row);
    } else await db('product_texts').where(key).update(row);
  }
}
