import { hash, randomUUID } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { migrate, openDatabase, sqliteFile } from '../../src/platform/database';
import { readEnvironment } from '../../src/platform/environment';

async function onPostgres(sql) {
  const { Client } = (await import('pg')).default;
  const client = new Client({ connectionString: process.env.TEST_DATABASE_URL });
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

const newName = () => `test_${randomUUID().replaceAll('-', '')}`;

function urlOf(name) {
  const url = new URL(process.env.TEST_DATABASE_URL);
  url.pathname = name;
  return url.href;
}

/** A migrated database to copy, named for the migrations. It is renamed only once it is whole. */
async function provideTemplate() {
  const sources = readdirSync('migrations').map((file) => readFileSync(`migrations/${file}`));
  const name = `test_template_${hash('sha1', Buffer.concat(sources))}`;
  const isThere = async () =>
    (await onPostgres(`select from pg_database where datname = '${name}'`)).rowCount > 0;
  if (await isThere()) return name;
  const draft = newName();
  await onPostgres(`create database ${draft}`);
  const db = await openDatabase(readEnvironment({ DATABASE_URL: urlOf(draft) }));
  await migrate(db).finally(() => db.destroy());
  await onPostgres(`alter database ${draft} rename to ${name}`).catch(async (error) => {
    // Another worker may have been quicker.
    if (!(await isThere())) throw error;
    await onPostgres(`drop database ${draft}`);
  });
  return name;
}

/** The bytes of a migrated SQLite file. */
async function makeTemplateFile() {
  const place = await emptyPlace();
  const env = readEnvironment(place.variables);
  await mkdir(env.dataDir);
  const db = await openDatabase(env);
  await migrate(db).finally(() => db.destroy());
  return readFile(sqliteFile(env)).finally(place.remove);
}

let template;

/**
 * The variables of an empty shop: its own folder and, with TEST_DATABASE_URL, its own database.
 * With `mayHaveTables` the database is migrated already, which is much quicker.
 */
export async function emptyPlace({ mayHaveTables = false } = {}) {
  const folder = await mkdtemp(path.join(tmpdir(), 'jarmok-test-'));
  const variables: Record<string, string> = {
    DATA_DIR: path.join(folder, 'data'),
    DATABASE_URL: '',
  };
  const name = newName();
  if (process.env.TEST_DATABASE_URL) {
    const source = mayHaveTables ? await (template ??= provideTemplate()) : 'template1';
    await onPostgres(`create database ${name} template ${source}`);
    variables.DATABASE_URL = urlOf(name);
  } else if (mayHaveTables) {
    const env = readEnvironment(variables);
    await mkdir(env.dataDir, { mode: 0o700 });
    await writeFile(sqliteFile(env), await (template ??= makeTemplateFile()), { mode: 0o600 });
  }
  async function remove() {
    if (variables.DATABASE_URL) await onPostgres(`drop database ${name} with (force)`);
    await rm(folder, { recursive: true, force: true });
  }
  return { folder, variables, remove };
}
