import { chunk, unique } from '../common/lists';
import { type Database, selectRows } from './database';

/** A number per topic. A change raises it, which outdates every copy kept in any process. */
export type Versions = Record<string, number>;

export async function readVersions(db: Database): Promise<Versions> {
  const rows = await selectRows<{ topic: string; value: number }>(db, 'select * from versions');
  return Object.fromEntries(rows.map((row) => [row.topic, row.value]));
}

/** Stands for the topic, and also names the record in it that has changed. */
export function recordTopic(topic: string, id: number): string {
  return `${topic} ${id}`;
}

export async function raiseVersions(db: Database, changes: Iterable<string>): Promise<void> {
  const parts = [...changes].map((change) => change.split(' ') as [topic: string, id?: string]);
  // One order of locks for everyone, or two writers on PostgreSQL could deadlock.
  const topics = unique(parts.map(([topic]) => topic)).sort();
  if (topics.length === 0) return;
  await db('versions')
    .insert(topics.map((topic) => ({ topic, value: 1 })))
    .onConflict('topic')
    .merge({ value: db.raw('versions.value + 1') });

  const records = parts.filter(([, id]) => id);
  if (records.length === 0) return;
  const versions = await readVersions(db);
  const rows = records.map(([topic, id]) => ({
    topic,
    record_id: Number(id),
    version: versions[topic],
  }));
  for (const batch of chunk(rows, 200)) {
    await db('changed_records').insert(batch).onConflict(['topic', 'record_id']).merge();
  }
}

export function listChangedRecords(
  db: Database,
  topic: string,
  since: { version: number; limit: number },
): Promise<number[]> {
  return db('changed_records')
    .where({ topic })
    .where('version', '>', since.version)
    .limit(since.limit)
    .pluck<number[]>('record_id');
}
