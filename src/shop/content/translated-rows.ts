/** Pages, banners and overlays are stored alike: one row, and a text for each language. */
import { groupBy } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { found, invalidFields, notFound } from '../../common/refusal';
import { insertRow } from '../../platform/database';
import { type Shop, markChanged, transact } from '../shop';
import type { Whole } from './types';

export interface Tables {
  rows: string;
  texts: string;
  /** The column by which a text names its row. */
  key: string;
  order: string[];
}

export async function readWholes<Fields, Text>(
  { db }: Shop,
  tables: Tables,
): Promise<Whole<Fields, Text>[]> {
  // eslint-disable-next-line no-restricted-syntax -- The table varies.
  const rows = await db(tables.rows).orderBy(tables.order).select<{ id: number }[]>();
  const allTexts = await db(tables.texts).select();
  const textsByRow = groupBy(allTexts, (text) => text[tables.key]);
  return rows.map(({ id, ...fields }) => {
    const texts = (textsByRow.get(id) ?? []).map(
      ({ language, [tables.key]: _id, ...text }) => [language, text as Text] as const,
    );
    return { id, fields: fields as Fields, texts: Object.fromEntries(texts) };
  });
}

export function withId<Item extends { id: number }>(items: Item[], id: number): Item {
  return found(items.find((item) => item.id === id));
}

export function textIn<Text>(whole: Whole<unknown, Text>, language: Language): Text {
  return found(whole.texts[language] ?? whole.texts[DEFAULT_LANGUAGE]);
}

/** Every other language falls back to the Slovak text, so it can be neither missing nor removed. */
export function requireHomeText(draft: { id?: number; texts?: object }, field: string): void {
  const text = (draft.texts as Record<string, unknown> | undefined)?.[DEFAULT_LANGUAGE];
  if (text === null || (!text && draft.id === undefined)) {
    throw invalidFields({ [`texts.${DEFAULT_LANGUAGE}.${field}`]: 'fields.required' });
  }
}

export async function writeRow(
  shop: Shop,
  tables: Tables,
  id: number | undefined,
  fields: object,
): Promise<number> {
  await markChanged(shop, 'content');
  if (id === undefined) {
    const given = Object.entries(fields).filter(([, value]) => value !== undefined);
    return insertRow(shop.db, tables.rows, { visible: true, ...Object.fromEntries(given) });
  }
  const updated = await shop
    .db(tables.rows)
    .where({ id })
    .update({ id, ...fields });
  if (updated === 0) throw notFound();
  return id;
}

export async function writeTexts(
  { db }: Shop,
  tables: Tables,
  id: number,
  texts: Record<string, object | null | undefined> = {},
): Promise<void> {
  for (const [language, text] of Object.entries(texts)) {
    const key = { [tables.key]: id, language };
    if (text === null) await db(tables.texts).where(key).delete();
    if (!text) continue;
    const given = Object.fromEntries(Object.entries(text).filter(([, part]) => part !== undefined));
    await db(tables.texts)
      .insert({ ...key, ...given })
      .onConflict(Object.keys(key))
      .merge(given);
  }
}

export async function deleteRow(shop: Shop, tables: Tables, id: number): Promise<void> {
  await transact(shop, async (shop) => {
    if ((await shop.db(tables.rows).where({ id }).delete()) === 0) throw notFound();
    await markChanged(shop, 'content');
  });
}
