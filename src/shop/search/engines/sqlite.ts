import type { Knex } from 'knex';
import { type Database, countRows, insertRows } from '../../../platform/database';
import { type Syntax, writeCondition } from '../condition';
import { type Engine, ID_SPAN, type IndexQuery } from './engine';

const FTS5: Syntax = {
  all: ' AND ',
  any: ' OR ',
  term: ({ term, isPrefix }) => `"${term}"${isPrefix ? '*' : ''}`,
};

function matching(
  db: Database,
  expression: string,
  exceptIds: number[],
): Knex.QueryBuilder<{ rowid: number }> {
  const rows = db('search_index').whereRaw('search_index match ?', [expression]);
  if (exceptIds.length === 0) return rows;
  return rows.whereRaw(`rowid % ${ID_SPAN} not in (select value from json_each(?))`, [
    JSON.stringify(exceptIds),
  ]);
}

/** One expression per tier, which leaves out the tiers before it, and one for the rest. */
function tierExpressions({ tiers, condition }: IndexQuery): string[] {
  const expressions = [...tiers, { condition, isHeadOnly: false }].map(
    (tier) => `(${tier.isHeadOnly ? 'head : ' : ''}${writeCondition(tier.condition, FTS5)})`,
  );
  return expressions.map((expression, index) =>
    [expression, ...expressions.slice(0, index)].join(' NOT '),
  );
}

/** FTS5 returns rows by rowid, which is the sort key: a page is read without sorting the matches. */
export const sqliteEngine: Engine = {
  async add(db, entries) {
    // Rowids that fall would make FTS5 write a new segment for each.
    const rows = [...entries]
      .sort((a, b) => a.sortKey - b.sortKey)
      .map(({ sortKey, head, rest }) => ({
        rowid: sortKey,
        head: head.join(' '),
        rest: rest.join(' '),
      }));
    await insertRows(db, 'search_index', rows);
  },

  async remove(db, sortKeys) {
    await db('search_index').whereIn('rowid', sortKeys).delete();
  },

  async find(db, query, { offset, limit }) {
    const { condition, exceptIds } = query;
    const total = await countRows(matching(db, writeCondition(condition, FTS5), exceptIds));
    if (offset >= total || limit === 0) return { items: [], total };

    const end = Math.min(offset + limit, total);
    let keys: number[] = [];
    for (const expression of tierExpressions(query)) {
      if (keys.length >= end) break;
      const tier = matching(db, expression, exceptIds).orderBy('rowid');
      keys = keys.concat(await tier.limit(end - keys.length).pluck('rowid'));
    }
    return { items: keys.slice(offset).map((key) => key % ID_SPAN), total };
  },

  among: (db, column, values) =>
    db.raw('?? in (select value from json_each(?))', [column, JSON.stringify(values)]),
};
