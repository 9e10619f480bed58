import { parseYesNo } from '../catalog/values';
import { type Findings, unreadableFile } from '../faults';
import type { Source } from '../source';
import { type FieldOf, headerKey, openTable, sheetsOf } from '../tables';
import { readXmlRecords } from '../xml';
import { isXmlList, recordOf } from '../xml/records';
import { DIALECTS, type Dialect, SHOPTET, SHOPTET_XML } from './dialects';
import { type CategoryField, type CategoryRecord, type CategoryRow, readCategory } from './fields';

export type { CategoryRecord } from './fields';

const MOST_CATEGORIES = 10_000;

export interface CategoryFile extends Pick<Dialect, 'format' | 'top' | 'oldPaths'> {
  /** What the file calls these, for faults that are found after reading. */
  columns: Record<'id' | 'parent', string>;
  read(findings: Findings): Promise<CategoryRecord[]>;
}

async function readRows(
  rows: AsyncIterable<CategoryRow>,
  findings: Findings,
): Promise<CategoryRecord[]> {
  const records: CategoryRecord[] = [];
  for await (const row of rows) {
    const isRoot = row.read('isRoot', parseYesNo);
    const record = readCategory(row, findings);
    if (row.passes(findings) && !isRoot) records.push(record);
    if (records.length > MOST_CATEGORIES)
      throw unreadableFile('manyRows', { most: MOST_CATEGORIES });
  }
  return records;
}

async function* readElements(source: Source): AsyncGenerator<CategoryRow> {
  for await (const element of readXmlRecords(source, 'CATEGORY')) {
    const row = recordOf(element, SHOPTET_XML);
    // Shoptet's root, which no shopper sees.
    if (row.text('id') !== '1' || row.text('url')) yield row;
  }
}

function fieldsOf({ headers }: Dialect): FieldOf<CategoryField> {
  const pairs = Object.entries(headers).flatMap(([field, names]) =>
    names.map((name) => [headerKey(name), field as CategoryField] as const),
  );
  const fields = new Map(pairs);
  return (header) => fields.get(headerKey(header));
}

function findDialect(source: Source): Dialect | undefined {
  const rows = sheetsOf(source).flatMap(({ head }) => head);
  const keys = rows.map((cells) => cells.filter((cell) => cell.length < 40).map(headerKey));
  const isThere = (headers: string[]): boolean => {
    const wanted = headers.map(headerKey);
    return keys.some((row) => wanted.every((key) => row.includes(key)));
  };
  return DIALECTS.find(({ marks }) => marks.some(isThere));
}

/** Another shop's export of categories, or nothing when the file is something else. */
export function openCategories(source: Source): CategoryFile | undefined {
  if (isXmlList(source, 'CATEGORIES')) {
    const columns = { id: 'ID', parent: 'PARENT_ID' };
    return { ...SHOPTET, columns, read: (findings) => readRows(readElements(source), findings) };
  }
  const dialect = findDialect(source);
  const table = dialect && openTable(source, fieldsOf(dialect));
  if (!table) return undefined;
  const parent = table.columns.get('parent') ?? table.columns.get('parentUrl') ?? '';
  return {
    ...dialect,
    columns: { id: table.columns.get('id') ?? '', parent },
    read: (findings) => readRows(table.records(findings), findings),
  };
}
