import type { Language } from '../../common/markets';
import { invalidFields } from '../../common/refusal';
import { hasCome } from '../../platform/page-clock';
import { type Shop, transact } from '../shop';
import { type Tables, textIn, writeRow, writeTexts } from './translated-rows';
import type { Schedule, Whole } from './types';

/** Those that are shown at this moment, each with its text in the language. */
export function runningNow<Fields extends Schedule, Text>(
  shop: Shop,
  wholes: Whole<Fields, Text>[],
  language: Language,
): ({ id: number } & Fields & Text)[] {
  return wholes
    .filter(({ fields }) => fields.visible && hasCome(shop.clock, fields.starts_at ?? 0))
    .filter(({ fields }) => !hasCome(shop.clock, fields.ends_at ?? Infinity))
    .map((whole) => ({ id: whole.id, ...whole.fields, ...textIn(whole, language) }));
}

/** The period is checked in the written row, because a draft may change only one of its ends. */
export function writeScheduled(
  shop: Shop,
  tables: Tables,
  draft: { id?: number; fields: object; texts: Parameters<typeof writeTexts>[3] },
): Promise<number> {
  return transact(shop, async (shop) => {
    const id = await writeRow(shop, tables, draft.id, draft.fields);
    const reversed = shop.db(tables.rows).where({ id }).whereRaw('ends_at <= starts_at');
    if (await reversed.first('id')) {
      throw invalidFields({ 'fields.ends_at': 'content.errors.period' });
    }
    await writeTexts(shop, tables, id, draft.texts);
    return id;
  });
}
