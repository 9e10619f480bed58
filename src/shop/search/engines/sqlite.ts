import { insertRows, onlyRow, selectRows } from '../../../platform/database';
import { type Syntax, writeCondition } from '../condition';
import { type Engine, ID_SPAN, type IndexQuery } from './engine';

const FTS5: Syntax = {
  all: ' AND ',
  any: ' OR ',
  term: ({ term, isPrefix }) => `"${term}"${isPrefix ? '*' : ''}`,
};

/** What follows a query's columns. */
function matching(expression: string, exceptIds: number[]): { from: string; bindings: string[] } {
  const from = 'from search_index where search_index match ?';
  if (exceptIds.length === 0) return { from, bindings: [expression] };
  return {
    from: `${from} and rowid % ${ID_SPAN} not in (select value from json_each(?))`,
    bindings: [expression, JSON.stringify(exceptIds)],
  };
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
    const all = matching(writeCondition(condition, FTS5), exceptIds);
    const { total } = onlyRow(
      await selectRows<{ total: number }>(db, `select count(*) as total ${all.from}`, all.bindings),
    );
    if (offset >= total || limit === 0) return { items: [], total };

    const end = Math.min(offset + limit, total);
    let keys: number[] = [];
    for (const expression of tierExpressions(query)) {
      if (keys.length >= end) break;
      const { from, bindings } = matching(expression, exceptIds);
      const sql = `select rowid ${from} order by rowid limit ?`;
      const rows = await selectRows<{ rowid: number }>(db, sql, [...bindings, end - keys.length]);
      keys = keys.concat(rows.map((row) => row.rowid));
    }
    return { items: keys.slice(offset).map((key) => key % ID_SPAN), total };
  },

  among: (db, column, values) =>
    db.raw('?? in (select value from json_each(?))', [column, JSON.stringify(values)]),
};
