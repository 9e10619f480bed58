/** What the database holds, as lines of text that can be compared. */
import { isPostgres } from '../../src/platform/database';

/** Bookkeeping of requests and caches, and the search indexes that follow other tables. */
const PASSING = /^(sessions|sealed_notes|form_sendings|allowances|sqlite_|knex_)|_(trigrams|index)/;

async function tablesOf(db) {
  const names = isPostgres(db)
    ? await db('pg_tables')
        .where({ schemaname: db.raw('current_schema()') })
        .pluck('tablename')
    : await db('pragma_table_list').where({ type: 'table' }).pluck('name');
  return names.filter((name) => !PASSING.test(name));
}

export async function storedRows({ db }) {
  const lines = new Set<string>();
  for (const table of await tablesOf(db)) {
    for (const row of await db(table)) {
      // Tables without a key may hold one row twice.
      let line = `${table} ${JSON.stringify(row)}`;
      while (lines.has(line)) line += '+';
      lines.add(line);
    }
  }
  return lines;
}

export function differences(before, after) {
  const only = (lines, others, sign) =>
    [...lines].filter((line) => !others.has(line)).map((line) => `${sign} ${line}`);
  return [...only(before, after, '-'), ...only(after, before, '+')];
}

/** The statements that try to change the shop's own tables meanwhile. */
export async function writesDuring({ db }, work) {
  const writes = [];
  function note({ sql }) {
    const [, table] = /^\s*(?:insert into|update|delete from) \W?(\w+)/i.exec(sql) ?? [];
    if (table && !PASSING.test(table)) writes.push(sql);
  }
  db.on('query', note);
  await work().finally(() => db.removeListener('query', note));
  return writes;
}
