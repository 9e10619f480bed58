/**
 * Triggers that note which records of the API's lists have changed, so that no writer can forget to.
 * Rebuilding a table on SQLite drops them. Released migrations depend on this file: never change it.
 */
import type { Knex } from 'knex';

type Row = 'old' | 'new';
type Event = 'insert' | 'update' | 'delete';

interface Watch {
  /** An update counts only when one of these changes. By default every update does. */
  columns?: string[];
  /** Tells apart several watches of one table for one list. */
  name?: string;
  events?: Event[];
}

/** SQL for a record's id and its former key, and the rest of their `select`. */
interface Note {
  id: string;
  formerKey?: string;
  rest: string;
}

const EVENTS: Event[] = ['insert', 'update', 'delete'];

const isPostgres = (db: Knex): boolean => (db.client as Knex.Client).dialect === 'postgresql';
const rowOf = (event: Event): Row => (event === 'delete' ? 'old' : 'new');
const differs = (column: string): string =>
  `cast(old."${column}" as text) is distinct from cast(new."${column}" as text)`;

/** On PostgreSQL each transaction has rows of its own, so that none waits for another. */
function insertOf(db: Knex, kind: string, { id, formerKey, rest }: Note): string {
  const [writer, now, again] = isPostgres(db)
    ? ['txid_current()', 'floor(extract(epoch from clock_timestamp()) * 1000)', 'nothing']
    : [
        '0',
        "cast(round(unixepoch('subsec') * 1000) as integer)",
        'update set noted_at = excluded.noted_at',
      ];
  const key = formerKey ? `coalesce(cast(${formerKey} as text), '')` : "''";
  return `insert into pending_changes (kind, record_id, former_key, writer, noted_at)
    select '${kind}', ${id}, ${key}, ${writer}, ${now} ${rest} on conflict do ${again};`;
}

async function createTriggers(
  db: Knex,
  kind: string,
  table: string,
  { columns, name, events = EVENTS }: Watch,
  notesOf: (event: Event) => Note[],
): Promise<void> {
  for (const event of events) {
    const trigger = ['feed', kind, table, name, event].filter(Boolean).join('_');
    const inserts = notesOf(event).map((note) => insertOf(db, kind, note));
    const body = `begin ${inserts.join(' ')}`;
    const when = event === 'update' && columns ? `when (${columns.map(differs).join(' or ')})` : '';
    const head = `create trigger ${trigger} after ${event} on ${table} for each row ${when}`;
    await db.raw(
      isPostgres(db)
        ? `create function ${trigger}() returns trigger language plpgsql as $$ ${body} return null; end $$;
          ${head} execute function ${trigger}()`
        : `${head} ${body} end`,
    );
  }
}

/** The list's own table, whose column `key` names a record. Its present rows count as changed. */
export async function watchRecords(
  db: Knex,
  kind: string,
  table: string,
  key: string,
  watch: Watch = {},
): Promise<void> {
  const present = { id: 'new.id', rest: 'where true' };
  const former = { id: 'old.id', formerKey: `old."${key}"`, rest: 'where true' };
  const notes = {
    insert: [present],
    update: [present, { ...former, rest: `where ${differs(key)}` }],
    delete: [former],
  };
  const columns = watch.columns && [key, ...watch.columns];
  await createTriggers(db, kind, table, { ...watch, columns }, (event) => notes[event]);
  await db.raw(insertOf(db, kind, { id: 'id', rest: `from ${table} where true` }));
}

/** A table whose rows are shown in the record that their `column` names. */
export function watchParts(
  db: Knex,
  kind: string,
  table: string,
  column: string,
  watch: Watch = {},
): Promise<void> {
  const noteOf = (row: Row, condition = 'true'): Note => ({
    id: `${row}.${column}`,
    rest: `where ${row}.${column} is not null and ${condition}`,
  });
  const columns = watch.columns && [column, ...watch.columns];
  return createTriggers(db, kind, table, { ...watch, columns }, (event) =>
    event === 'update' ? [noteOf('new'), noteOf('old', differs(column))] : [noteOf(rowOf(event))],
  );
}

/** A table whose rows are shown in many records. `select` gives those as a column `id`. */
export function watchShared(
  db: Knex,
  kind: string,
  table: string,
  select: (row: Row) => string,
  watch: Watch = {},
): Promise<void> {
  return createTriggers(db, kind, table, watch, (event) => [
    { id: 'found.id', rest: `from (${select(rowOf(event))}) as found where true` },
  ]);
}
