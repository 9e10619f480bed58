/** A database's content in a form that does not depend on its engine. */

export type ColumnKind = 'plain' | 'boolean' | 'json' | 'binary';

export interface TableOutline {
  name: string;
  columns: { name: string; kind: ColumnKind }[];
  rows: number;
  /** The highest id ever given out, which may be that of a deleted row. */
  lastId?: number;
}

export interface Outline {
  migrations: string[];
  tables: TableOutline[];
}

/** In the order of the columns. JSON stays its text, and binary data is Base64. */
export type Row = (string | number | boolean | null)[];

export interface Batch {
  table: string;
  rows: Row[];
}

/** The database as it was at one moment, whatever is written to it meanwhile. */
export interface Dump extends Outline {
  /** What the database takes on its disk. */
  bytes: number;
  read(table: TableOutline): Iterable<Row> | AsyncIterable<Row>;
  close(): Promise<void>;
}

/**
 * Migrations fill their own tables, the search index differs by engine and is built again, and
 * the list of backups describes a folder of the old machine. The API's lists begin anew, with every
 * loaded row noted as changed.
 */
const LEFT_OUT = [
  'migrations',
  'migrations_lock',
  'search_index',
  'backups',
  'pending_changes',
  'feed_states',
];

const KINDS: Record<string, ColumnKind> = {
  boolean: 'boolean',
  json: 'json',
  jsonb: 'json',
  blob: 'binary',
  bytea: 'binary',
};

const BATCH_SIZE = 250_000;

export function isCopied(table: string): boolean {
  return !LEFT_OUT.includes(table);
}

export function toColumn(column: { name: string; type: string }): TableOutline['columns'][number] {
  return { name: column.name, kind: KINDS[column.type.toLowerCase()] ?? 'plain' };
}

export function quote(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function selectAll({ name, columns }: TableOutline): string {
  const list = columns.map(({ name, kind }) =>
    kind === 'json' ? `cast(${quote(name)} as text) as ${quote(name)}` : quote(name),
  );
  return `select ${list.join()} from ${quote(name)}`;
}

export function toRow({ columns }: TableOutline, stored: Record<string, unknown>): Row {
  return columns.map(({ name, kind }) => {
    const value = stored[name] as Row[number] | Buffer;
    if (value === null) return null;
    if (typeof value === 'object') return value.toString('base64');
    return kind === 'boolean' ? Boolean(value) : value;
  });
}

/** Every row of the dump, in batches of about a quarter of a megabyte. */
export async function* readBatches(dump: Dump): AsyncGenerator<Batch> {
  for (const table of dump.tables) {
    let rows: Row[] = [];
    let size = 0;
    for await (const row of dump.read(table)) {
      rows.push(row);
      for (const value of row) size += typeof value === 'string' ? value.length + 3 : 8;
      if (size < BATCH_SIZE) continue;
      yield { table: table.name, rows };
      [rows, size] = [[], 0];
    }
    if (rows.length > 0) yield { table: table.name, rows };
  }
}
