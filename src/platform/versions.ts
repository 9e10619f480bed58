import { unique } from '../common/lists';
import { type Database, insertRows, selectRows } from './database';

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

/** Returns the new versions of these topics. */
export async function raiseVersions(db: Database, changes: Iterable<string>): Promise<Versions> {
  const parts = [...changes].map((change) => change.split(' ') as [topic: string, id?: string]);
  // One order of locks for everyone, or two writers on PostgreSQL could deadlock.
  const topics = unique(parts.map(([topic]) => topic)).sort();
  if (topics.length === 0) return {};
  const firsts = topics.map((topic) => ({ topic, value: 1 }));
  const raised = { value: db.raw('versions.value + 1') };
  await db('versions').insert(firsts).onConflict('topic').merge(raised);

  const records = parts.filter(([, id]) => id);
  const versions = await readVersions(db);
  const rows = records.map(([topic, id]) => ({
    topic,
    record_id: Number(id),
    version: versions[topic] ?? 0,
  }));
  await insertRows(db, 'changed_records', rows, (insert) =>
    insert.onConflict(['topic', 'record_id']).merge(),
  );
  return Object.fromEntries(Object.entries(versions).filter(([topic]) => topics.includes(topic)));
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
    .pluck('record_id');
}
