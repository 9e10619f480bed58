import type { Database } from './database';
import { randomToken } from './tokens';

/** A random secret made on first use. It lives in the database, so all processes share it. */
export async function generatedSecret(db: Database, name: string): Promise<string> {
  const stored = await db('secrets').where({ name }).first();
  if (stored) return stored.value;
  await db('secrets')
    .insert({ name, value: randomToken() + randomToken() })
    .onConflict('name')
    .ignore();
  return generatedSecret(db, name);
}
