import { countRows, insertRows } from '../../../platform/database';
import { type Syntax, writeCondition } from '../condition';
import { type Engine, ID_SPAN, type Tier } from './engine';

/** Terms of the head have the weight A. */
function tsquery({ condition, isHeadOnly }: Tier): string {
  const syntax: Syntax = {
    all: ' & ',
    any: ' | ',
    term({ term, isPrefix }) {
      const flags = `${isPrefix ? '*' : ''}${isHeadOnly ? 'A' : ''}`;
      return flags ? `'${term}':${flags}` : `'${term}'`;
    },
  };
  return writeCondition(condition, syntax);
}

export const postgresEngine: Engine = {
  async add(db, entries) {
    const rows = entries.map(({ sortKey, head, rest }) => ({
      sort_key: sortKey,
      terms: [...head.map((term) => `'${term}':1A`), ...rest.map((term) => `'${term}':2`)].join(
        ' ',
      ),
    }));
    await insertRows(db, 'search_index', rows);
  },

  async remove(db, sortKeys) {
    await db('search_index').whereIn('sort_key', sortKeys).delete();
  },

  async find(db, { condition, tiers, exceptIds }, { offset, limit }) {
    const matches = db('search_index')
      .whereRaw('terms @@ ?::tsquery', [tsquery({ condition, isHeadOnly: false })])
      .whereRaw(`sort_key % ${ID_SPAN} <> all(?::bigint[])`, [exceptIds]);
    const total = await countRows(matches);
    if (offset >= total || limit === 0) return { items: [], total };

    const cases = tiers.map((_, index) => `when terms @@ ?::tsquery then ${index}`).join(' ');
    const keys = await matches
      .orderByRaw(`case ${cases} else ${tiers.length} end, sort_key`, tiers.map(tsquery))
      .offset(offset)
      .limit(limit)
      .pluck('sort_key');
    return { items: keys.map((key) => Number(key) % ID_SPAN), total };
  },

  among: (db, column, values) => db.raw('?? = any(?)', [column, values]),
};
