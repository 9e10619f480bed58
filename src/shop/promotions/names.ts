import { DEFAULT_LANGUAGE, type Language, languageEntries } from '../../common/markets';
import { insertRow } from '../../platform/database';
import type { ByLanguage } from '../catalog';
import { type Shop, markChanged, remember, transact } from '../shop';

/** Gifts and services are stored alike: a row, and its name in each language. */
export type NamedKind = 'gift' | 'service';

export type Names = ByLanguage<string> & { sk: string };

export function loadNamed<Row>(
  shop: Shop,
  kind: NamedKind,
  language: Language,
): Promise<(Row & { name: string })[]> {
  const textIn = (alias: string): string =>
    `${kind}_texts ${alias} on ${alias}.${kind}_id = id and ${alias}.language = ?`;
  return remember(shop, `${kind}s ${language}`, ['promotions'], async () => {
    const rows: unknown[] = await shop
      .db(`${kind}s as item`)
      .joinRaw(`join ${textIn('home')}`, [DEFAULT_LANGUAGE])
      .joinRaw(`left join ${textIn('own')}`, [language])
      .orderBy('id')
      .select('item.*', shop.db.raw('coalesce(own.name, home.name) as name'));
    return rows as (Row & { name: string })[];
  });
}

export async function loadNames(
  { db }: Shop,
  kind: NamedKind,
  id: number,
): Promise<ByLanguage<string>> {
  const rows = await db(`${kind}_texts`).where(`${kind}_id`, id).select();
  return Object.fromEntries(rows.map((row) => [row.language, row.name]));
}

export async function saveNamed(
  shop: Shop,
  kind: NamedKind,
  draft: { id?: number; names: Names; row: object },
): Promise<number> {
  return transact(shop, async (shop) => {
    if (draft.id) await shop.db(`${kind}s`).where({ id: draft.id }).update(draft.row);
    const id = draft.id ?? (await insertRow(shop.db, `${kind}s`, draft.row));
    const texts = languageEntries(draft.names)
      .filter(([, name]) => name)
      .map(([language, name]) => ({ [`${kind}_id`]: id, language, name }));
    await shop.db(`${kind}_texts`).where(`${kind}_id`, id).delete();
    await shop.db<object>(`${kind}_texts`).insert(texts);
    await markChanged(shop, 'promotions');
    return id;
  });
}
