import type { Knex } from 'knex';
import { countRows, onlyRow } from './index';
import { appliedMigrations } from './migrate';
import {
  type Row,
  type Dump,
  type TableOutline,
  isCopied,
  selectAll,
  toColumn,
  toRow,
} from './dump';

export async function queryRows<Found>(
  db: Knex,
  sql: string,
  bindings: Knex.Value[] = [],
): Promise<Found[]> {
  return (await db.raw<{ rows: Found[] }>(sql, bindings)).rows;
}

export function postgresTables(db: Knex): Promise<string[]> {
  return db<{ tablename: string }>('pg_tables')
    .whereRaw('schemaname = current_schema()')
    .orderBy('tablename')
    .pluck('tablename');
}

/** The sequence that gives the table its ids, if it has one. */
export async function sequenceOf(
  db: Knex,
  table: string,
): Promise<{ sequence: string; column: string } | undefined> {
  const sql = `select * from (
      select pg_get_serial_sequence(attrelid::regclass::text, attname) as sequence, attname as column
      from pg_attribute where attrelid = quote_ident(?)::regclass and attnum > 0 and not attisdropped
    ) as columns where sequence is not null`;
  return (await queryRows<{ sequence: string; column: string }>(db, sql, [table]))[0];
}

async function lastIdOf(db: Knex, table: string): Promise<number | undefined> {
  const serial = await sequenceOf(db, table);
  if (!serial) return undefined;
  const sql = `select last_value from ${serial.sequence} where is_called`;
  return (await queryRows<{ last_value: number }>(db, sql))[0]?.last_value;
}

async function outlineTable(db: Knex, name: string): Promise<TableOutline> {
  const sql = `select attname as name, atttypid::regtype::text as type from pg_attribute
    where attrelid = quote_ident(?)::regclass and attnum > 0 and not attisdropped and attgenerated = ''
    order by attnum`;
  const columns = await queryRows<{ name: string; type: string }>(db, sql, [name]);
  return {
    name,
    columns: columns.map(toColumn),
    rows: await countRows(db(name)),
    lastId: await lastIdOf(db, name),
  };
}

async function* readTable(db: Knex, table: TableOutline): AsyncGenerator<Row> {
  const count = table.columns.some((column) => column.kind === 'binary') ? 20 : 500;
  await db.raw(`declare copied no scroll cursor for ${selectAll(table)}`);
  for (;;) {
    const rows = await queryRows<Record<string, unknown>>(db, `fetch ${count} from copied`);
    for (const stored of rows) yield toRow(table, stored);
    if (rows.length < count) break;
  }
  await db.raw('close copied');
}

export async function openPostgresDump(pool: Knex): Promise<Dump> {
  const db = await pool.transaction({ isolationLevel: 'repeatable read', readOnly: true });
  try {
    const tables: TableOutline[] = [];
    for (const name of (await postgresTables(db)).filter(isCopied))
      tables.push(await outlineTable(db, name));
    const size = 'select pg_database_size(current_database()) as bytes';
    return {
      migrations: await appliedMigrations(db),
      tables,
      bytes: onlyRow(await queryRows<{ bytes: number }>(db, size)).bytes,
      read: (table) => readTable(db, table),
      close: async () => void (await db.rollback()),
    };
  } catch (error) {
    await db.rollback();
    throw error;
  }
}
