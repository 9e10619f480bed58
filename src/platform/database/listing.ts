import type { Knex } from 'knex';
import { type ListQuery, type Paged, mostCounted } from '../../common/lists';
import { fold } from '../../common/text';
import { walkKeys } from './batches';
import { containsPattern, countRows } from './index';
import { isPostgres, queryBeside } from './knex-internals';

/** Every small Latin letter from à to ț that folds to one plain letter. */
const ACCENTED = Array.from({ length: 0x21c - 0xe0 }, (_, index) =>
  String.fromCharCode(0xe0 + index),
)
  .filter((letter) => letter === letter.toLowerCase() && letter.toUpperCase().length === 1)
  .filter((letter) => /^[a-z]$/.test(fold(letter)))
  .join('');
/** The accents of decomposed letters, as in a file's name from macOS. */
const MARKS = '\u0300\u0301\u0302\u0303\u0306\u0307\u0308\u030a\u030b\u030c\u0326\u0327\u0328';
const MOST_WORDS = 6;

/** SQL for the column in lower case without diacritics. SQLite has `fold` from `setUp`. */
export function foldedSql(query: Knex.QueryBuilder, column: string): string {
  if (!isPostgres(query)) return `fold(${column})`;
  const letters = ACCENTED + ACCENTED.toUpperCase();
  // `translate` drops the marks, since nothing stands opposite them.
  const plain = `translate(cast(${column} as text), '${letters}${MARKS}', '${fold(letters)}')`;
  return `replace(lower(${plain}), 'ß', 'ss')`;
}

export interface ListRules {
  /** Columns or SQL by the name of the sort. Never text from a request. */
  sorts: Record<string, string>;
  /** Between rows that are equal in a sort, if it is not `order`. End it with a unique column. */
  ties?: string;
  /** The order when no sort is asked for. End it with a unique column. */
  order: string;
  /** Columns that the search folds row by row, which suits lists of up to some thousands. */
  search?: string[];
  /** Columns that are stored folded already, for long lists. */
  foldedSearch?: string[];
}

export type SearchRules = Pick<ListRules, 'search' | 'foldedSearch'>;

export function searchedWords(text: string): string[] {
  return fold(text).split(/\s+/).filter(Boolean).slice(0, MOST_WORDS);
}

/** Every word must be in one of the columns. */
function applySearch(query: Knex.QueryBuilder, text: string, rules: SearchRules): void {
  const columns = [
    ...(rules.search ?? []).map((column) => foldedSql(query, column)),
    ...(rules.foldedSearch ?? []),
  ];
  if (columns.length === 0) return;
  const condition = columns.map((column) => `${column} like ? escape '\\'`).join(' or ');
  for (const word of searchedWords(text)) {
    void query.whereRaw(
      `(${condition})`,
      columns.map(() => containsPattern(word)),
    );
  }
}

function countUpTo(query: Knex.QueryBuilder, most: number): Promise<number> {
  const rows = query.clone().clearSelect().clearOrder().select(1).limit(most);
  return countRows(queryBeside(query).from(rows.as('counted')));
}

function orderOf(list: ListQuery, { sorts, order, ties = order }: ListRules): string {
  if (!Object.hasOwn(sorts, list.sort)) return order;
  return `${sorts[list.sort]} ${list.isDescending ? 'desc' : 'asc'}, ${ties}`;
}

/** Searches, sorts and pages a query in the database. The total stops one past `mostCounted`. */
export async function readListPage<Row>(
  query: Knex.QueryBuilder,
  list: ListQuery,
  rules: ListRules,
): Promise<Paged<Row>> {
  applySearch(query, list.search, rules);
  const total = await countUpTo(query, mostCounted(list) + 1);
  const order = orderOf(list, rules);
  const items = (await query.orderByRaw(order).offset(list.offset).limit(list.limit)) as Row[];
  return { items, total };
}

/** The ids of all that a search finds in a query of this table, sought a part of the table at a time. */
export async function findListIds(
  db: Knex,
  { table, query }: { table: string; query: Knex.QueryBuilder },
  search: string,
  rules: SearchRules,
): Promise<number[]> {
  applySearch(query, search, rules);
  const ids: number[] = [];
  for await (const range of walkKeys(db, table, 'id', 2000)) {
    const found = (await query.clone().whereBetween('id', range).pluck('id')) as number[];
    ids.push(...found.sort((one, other) => one - other));
  }
  return ids;
}
