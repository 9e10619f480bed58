/** Finds a page of a long sorted list by walking indexes, however many rows are equal in the sort. */
import type { Knex } from 'knex';
import type { ListQuery } from '../../common/lists';

/** Rows of a table that one of its indexes holds in the order of a sort. */
export interface SortPart {
  table: string;
  /** The column with the id of the list's row, if it is not `id`. */
  key?: string;
  /** SQL. Never text from a request. */
  where?: string;
  /** Never null in these rows. Left out if the sort holds them all equal. */
  column?: string;
}

/** SQLite takes 500 queries in a union. */
const MOST_PARTS = 250;

/**
 * Queries that between them hold the first rows of a part. An index orders equal rows one way only,
 * so those equal to the last row are read once more, from the newest.
 */
function firstOfPart(
  query: Knex.QueryBuilder,
  { offset, limit, isDescending }: ListQuery,
  id: string,
  { table, key = 'id', where = 'true', column }: SortPart,
): Knex.QueryBuilder[] {
  // As a subquery, the list can only be asked about a row. None of its indexes can take the lead.
  const listed = query.clone().clearSelect().select(1).whereRaw(`${id} = walked.${key}`).limit(1);
  const rows = (): Knex.QueryBuilder =>
    (query.client.queryBuilder() as Knex.QueryBuilder)
      .from(`${table} as walked`)
      .whereRaw(where)
      .whereExists(listed);
  const count = offset + limit;
  const newest = rows().select(key).orderBy(key, 'desc').limit(count);
  if (!column) return [newest];
  const sorted = (): Knex.QueryBuilder => rows().orderBy(column, isDescending ? 'desc' : 'asc');
  const lastValue = sorted()
    .select(column)
    .offset(count - 1)
    .limit(1);
  return [sorted().select(key).limit(count), newest.where(column, lastValue)];
}

/** Leaves only rows that may be on the page or before it. Without parts, it leaves them all. */
export function narrowToPage(
  query: Knex.QueryBuilder,
  list: ListQuery,
  id: string,
  parts: SortPart[],
): void {
  if (parts.length === 0 || parts.length > MOST_PARTS) return;
  const firsts = parts.flatMap((part) => firstOfPart(query, list, id, part));
  const union = firsts.map(() => 'select * from ? as part').join(' union all ');
  // These rows have passed the list's conditions already.
  void query.clearWhere().whereRaw(`${id} in (${union})`, firsts);
}
