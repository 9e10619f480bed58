import type { Database } from './database';

/** A number per topic. A change raises it, which outdates every copy kept in any process. */
export type Versions = Record<string, number>;

export async function readVersions(db: Database): Promise<Versions> {
  const rows = await db('versions').select<{ topic: string; value: number }[]>('topic', 'value');
  return Object.fromEntries(rows.map((row) => [row.topic, row.value]));
}

export async function raiseVersions(db: Database, topics: Iterable<string>): Promise<void> {
  // One order of locks for everyone, or two writers on PostgreSQL could deadlock.
  const rows = [...topics].sort().map((topic) => ({ topic, value: 1 }));
  if (rows.length === 0) return;
  await db('versions')
    .insert(rows)
    .onConflict('topic')
    .merge({ value: db.raw('versions.value + 1') });
}
