import { languageEntries } from '../../common/markets';
import { caseless, slugify } from '../../common/text';
import { insertRow } from '../../platform/database';
import { sha256 } from '../../platform/tokens';
import { recordSave } from '../journal';
import { type Shop, markChanged, transact } from '../shop';
import type { ByLanguage } from './types';

export type AttributeNames = ByLanguage<string> & { sk: string };

/** Filters of a listing that are no attributes, but share the address with them. */
const RESERVED_KEYS = ['price', 'skladom'];

export const KINDS = {
  attribute: { table: 'attributes', texts: 'attribute_texts', link: 'attribute_id' },
  value: { table: 'attribute_values', texts: 'attribute_value_texts', link: 'value_id' },
} as const;

export type Kind = (typeof KINDS)[keyof typeof KINDS];

/** Finds the row by its Slovak name, or adds it under a key that no other name has. */
export async function findOrAdd(
  shop: Shop,
  kind: Kind,
  scope: object,
  name: string,
): Promise<number> {
  const plainKey = slugify(name) || 'x';
  // "1,5" and "1-5" are different values, although they make the same slug.
  const distinctKey = `${plainKey}-${sha256(caseless(name)).slice(0, 6)}`;
  const named = shop
    .db(kind.table)
    .join(kind.texts, kind.link, 'id')
    .where({ ...scope, language: 'sk' });
  const rows = await named
    .clone()
    .whereIn('key', [plainKey, distinctKey])
    .select('id', 'key', 'name');
  const same = rows.find((row) => row.key === distinctKey || caseless(row.name) === caseless(name));
  if (same) return same.id;
  // A renamed row keeps its key, which is a part of addresses.
  const renamed = await named.where({ name }).first('id');
  if (renamed) return renamed.id;

  const isTaken = rows.length > 0 || (kind === KINDS.attribute && RESERVED_KEYS.includes(plainKey));
  return recordSave(shop, kind === KINDS.value ? 'value' : 'attribute', undefined, async (shop) => {
    const id = await insertRow(shop.db, kind.table, {
      ...scope,
      key: isTaken ? distinctKey : plainKey,
    });
    await shop.db<object>(kind.texts).insert({ [kind.link]: id, language: 'sk', name });
    await markChanged(shop, 'categories');
    return id;
  });
}

async function ensureNamed(
  shop: Shop,
  kind: Kind,
  scope: object,
  { sk, ...translations }: AttributeNames,
): Promise<number> {
  const id = await findOrAdd(shop, kind, scope, sk);
  for (const [language, name] of languageEntries(translations)) {
    await shop
      .db<object>(kind.texts)
      .insert({ [kind.link]: id, language, name })
      .onConflict([kind.link, 'language'])
      .merge();
    await markChanged(shop, 'categories');
  }
  return id;
}

/** The id of a value such as Farba: ružová, made with its attribute where they are missing. */
export async function ensureAttributeValue(
  shop: Shop,
  attribute: AttributeNames,
  value: AttributeNames,
  color?: string,
): Promise<number> {
  return transact(shop, async (shop) => {
    const attributeId = await ensureNamed(shop, KINDS.attribute, {}, attribute);
    const id = await ensureNamed(shop, KINDS.value, { attribute_id: attributeId }, value);
    if (color) await shop.db('attribute_values').where({ id }).update({ color });
    return id;
  });
}
