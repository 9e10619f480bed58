import { isPresent } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language, languageEntries } from '../../common/markets';
import { type NamedField, PRODUCT_TEXTS } from '../../common/product-fields';
import type { CatalogItem, TextItem } from '../../formats/catalog';
import { cleanText, oneLine } from '../../formats/source';
import { type ByLanguage, type ProductDraft, type ProductText, storedText } from '../catalog';
import type { Shop } from '../shop';
import type { StoredText } from './stored-texts';

function isSameText(field: NamedField, given: string, stored: string): boolean {
  return given === cleanText(stored) || storedText(field, given) === stored;
}

function changedText(
  item: TextItem,
  stored: StoredText | undefined,
  isMoved: boolean,
): Partial<ProductText> {
  const text: Partial<ProductText> = {};
  const names = stored && !isMoved ? [stored.name, stored.typedName] : [];
  if (item.name && !names.map(oneLine).includes(item.name)) text.name = item.name;
  for (const field of PRODUCT_TEXTS) {
    const { name } = field;
    if (item[name] === undefined) continue;
    const [given, own] = [item[name] ?? '', stored?.[name] ?? ''];
    const follows = !isMoved && field.reach === 'inherited' && own === '';
    const held = [own, follows ? stored?.ofParent?.[name] : null].filter(isPresent);
    if (!held.some((each) => isSameText(field, given, each))) text[name] = given;
  }
  return text;
}

/** What a variant inherits is no change, unless it is leaving that parent. */
export function changedTexts(
  item: CatalogItem,
  stored: ByLanguage<StoredText> | undefined,
  isMoved: boolean,
): ProductDraft['texts'] {
  const given = languageEntries<TextItem>({ ...item.translations, [DEFAULT_LANGUAGE]: item });
  const changed = given
    .map(([language, text]) => [language, changedText(text, stored?.[language], isMoved)] as const)
    .filter(([, text]) => Object.keys(text).length > 0);
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** A language in which the item has texts, but a name neither in the file nor in the shop. */
export async function findNamelessLanguage(
  { db }: Shop,
  item: CatalogItem,
  stored: { id: number; parent_id: number | null } | undefined,
): Promise<Language | undefined> {
  const isVariant = item.parentCode === undefined ? stored?.parent_id : item.parentCode;
  if (isVariant) return undefined;
  for (const [language, text] of languageEntries(item.translations ?? {})) {
    if (text.name || !Object.values(text).some(Boolean)) continue;
    const row = db('product_texts').where({ product_id: stored?.id ?? 0, language });
    if (!(await row.first('language'))) return language;
  }
  return undefined;
}
