import type { Knex } from 'knex';
import { chunk, indexBy } from '../../common/lists';
import { OperatorError } from '../../common/refusal';
import { countRows, isPostgres } from './index';
import { migrate } from './migrate';
import { type Batch, type Outline, type Row, type TableOutline, quote } from './dump';
import { queryRows, sequenceOf } from './dump-postgres';

const MOST_BINDINGS = 2000;

/** Rows may refer to later rows, so references are checked at the end, by the function returned. */
async function suspendReferences(db: Knex): Promise<() => Promise<void>> {
  if (!isPostgres(db)) {
    await db.raw('pragma foreign_keys = off');
    return async () => {
      const [broken] = await db.raw<{ table: string; parent: string }[]>(
        'pragma foreign_key_check',
      );
      if (broken)
        throw new OperatorError(
          `A row of ${broken.table} refers to a missing row of ${broken.parent}.`,
        );
      await db.raw('pragma foreign_keys = on');
    };
  }
  const keys = await queryRows<{ owner: string; name: string; definition: string }>(
    db,
    `select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
      from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`,
  );
  for (const { owner, name } of keys)
    await db.raw(`alter table ${owner} drop constraint ${quote(name)}`);
  return async () => {
    for (const { owner, name, definition } of keys) {
      await db.raw(`alter table ${owner} add constraint ${quote(name)} ${definition}`);
    }
  };
}

function toBindings(db: Knex, { columns }: TableOutline, row: Row): Knex.Value[] {
  return columns.map(({ kind }, index) => {
    const value = row[index] ?? null;
    if (typeof value !== 'string') return value;
    if (kind === 'binary') return Buffer.from(value, 'base64');
    // PostgreSQL has no way to store this one character.
    return value.includes('\0') && isPostgres(db) ? value.replaceAll('\0', '\uFFFD') : value;
  });
}

async function insertBatch(db: Knex, table: TableOutline, rows: Row[]): Promise<void> {
  const columns = table.columns.map((column) => quote(column.name));
  const places = `(${columns.map(() => '?').join()})`;
  // Statements of two lengths only, since SQLite's connection keeps each that it has prepared.
  const length = Math.min(25, Math.floor(MOST_BINDINGS / columns.length));
  const parts = chunk(rows, length).flatMap((part) =>
    part.length === length ? [part] : chunk(part, 1),
  );
  for (const part of parts) {
    const sql = `insert into ${quote(table.name)} (${columns.join()}) values ${part.map(() => places).join()}`;
    await db.raw(
      sql,
      part.flatMap((row) => toBindings(db, table, row)),
    );
  }
}

/** No id is given out twice, not even that of a deleted row. */
async function continueIds(db: Knex, { name, lastId = 0 }: TableOutline): Promise<void> {
  if (isPostgres(db)) {
    const serial = await sequenceOf(db, name);
    if (!serial) return;
    const sql = 'select setval(?, greatest(max(??), ?) + 1, false) from ??';
    await db.raw(sql, [serial.sequence, serial.column, lastId, name]);
  } else if (lastId > 0) {
    await db('sqlite_sequence').where({ name }).delete();
    await db('sqlite_sequence').insert({ name, seq: lastId });
  }
}

async function compareCount(db: Knex, { name, rows }: TableOutline): Promise<void> {
  const copied = await countRows(db(name));
  if (copied !== rows)
    throw new OperatorError(`The table ${name} should have ${rows} rows, but got ${copied}.`);
}

/** Fills an empty database with the schema of the rows' own release, and with the rows. */
export async function loadAsStored(
  db: Knex,
  outline: Outline,
  batches: AsyncIterable<Batch>,
): Promise<void> {
  await migrate(db, outline.migrations);
  const checkReferences = await suspendReferences(db);
  // Some migrations add rows of their own, which the shop may have changed since.
  for (const { name } of outline.tables) await db(name).delete();
  const tables = indexBy(outline.tables, (table) => table.name);
  for await (const batch of batches) {
    const table = tables.get(batch.table);
    if (!table) throw new OperatorError(`There are rows of an unlisted table, ${batch.table}.`);
    await insertBatch(db, table, batch.rows);
  }
  for (const table of outline.tables) {
    await compareCount(db, table);
    await continueIds(db, table);
  }
  await checkReferences();
}

/**
 * Loads the rows, then runs the later migrations. Give it a transaction on PostgreSQL, and on
 * SQLite a file that is thrown away after a failure.
 */
export async function loadDatabase(
  db: Knex,
  outline: Outline,
  batches: AsyncIterable<Batch>,
): Promise<void> {
  await loadAsStored(db, outline, batches);
  await migrate(db);
}
