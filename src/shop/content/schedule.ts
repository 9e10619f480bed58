import type { Language } from '../../common/markets';
import { invalidFields } from '../../common/refusal';
import type { Shop } from '../shop';
import { type Tables, textIn } from './translated-rows';
import type { Schedule, Whole } from './types';

/** Those that are shown at this moment, each with its text in the language. */
export function runningNow<Fields extends Schedule, Text>(
  shop: Shop,
  wholes: Whole<Fields, Text>[],
  language: Language,
): ({ id: number } & Fields & Text)[] {
  const now = shop.clock.now();
  return wholes
    .filter(({ fields }) => fields.visible && (fields.starts_at ?? now) <= now)
    .filter(({ fields }) => now < (fields.ends_at ?? Infinity))
    .map((whole) => ({ id: whole.id, ...whole.fields, ...textIn(whole, language) }));
}

/** Looks at the written row, because a draft may change only one end of the period. */
export async function refuseReversedPeriod(
  { db }: Shop,
  tables: Tables,
  id: number,
): Promise<void> {
  const reversed = db(tables.rows).where({ id }).whereRaw('ends_at <= starts_at');
  if (await reversed.first('id'))
    throw invalidFields({ 'fields.ends_at': 'content.errors.period' });
}
