import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

async function onPostgres(sql) {
  const { Client } = (await import('pg')).default;
  const client = new Client({ connectionString: process.env.TEST_DATABASE_URL });
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** The variables of an empty shop: its own folder and, with TEST_DATABASE_URL, its own database. */
export async function emptyPlace() {
  const folder = await mkdtemp(path.join(tmpdir(), 'jarmok-test-'));
  const variables: Record<string, string> = {
    DATA_DIR: path.join(folder, 'data'),
    DATABASE_URL: '',
  };
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  if (process.env.TEST_DATABASE_URL) {
    await onPostgres(`create database ${name}`);
    const url = new URL(process.env.TEST_DATABASE_URL);
    url.pathname = name;
    variables.DATABASE_URL = url.href;
  }
  async function remove() {
    if (variables.DATABASE_URL) await onPostgres(`drop database ${name} with (force)`);
    await rm(folder, { recursive: true, force: true });
  }
  return { folder, variables, remove };
}
