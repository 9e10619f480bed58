/** Filling an empty place with a shop, which a restore, its rehearsal and a move all do. */
import { OperatorError } from '../../common/refusal';
import type { FilePart } from '../../formats/backup';
import { loadDatabase } from '../../platform/database/load';
import type { Batch, Outline } from '../../platform/database/dump';
import { postgresTables } from '../../platform/database/dump-postgres';
import { findSqliteDamage } from '../../platform/database/dump-sqlite';
import type { Environment } from '../../platform/environment';
import { type Platform, closePlatform, openPlatform } from '../../platform/platform';
import type { Storage } from '../../platform/storage';
import { rebuildSearchIndex } from '../search';
import { type Shop, openShop } from '../shop';

export interface Content {
  outline: Outline;
  batches: AsyncIterable<Batch>;
}

/** Runs on the filled shop before it counts as made, and may still refuse it. */
export type LastStep = (shop: Shop) => Promise<void>;

function renderLetter(): never {
  throw new Error('A shop sends no mail while it is being filled');
}

async function fill(platform: Platform, { outline, batches }: Content): Promise<Shop> {
  await loadDatabase(platform.db, outline, batches);
  // Without statistics, PostgreSQL would plan the next step's queries for empty tables.
  if (platform.env.databaseUrl) await platform.db.raw('analyze');
  await rebuildSearchIndex(await openShop(platform));
  return openShop(platform);
}

/** Makes `shop.sqlite` in a work folder. */
export async function fillSqlite(
  env: Environment,
  folder: string,
  content: Content,
  lastStep?: LastStep,
): Promise<void> {
  const aside = { ...env, dataDir: folder, databaseUrl: undefined, bucket: undefined };
  const platform = await openPlatform(aside, { renderLetter });
  try {
    // After a crash the file is thrown away, so one sync at the end is enough.
    await platform.db.raw('pragma journal_mode = memory');
    await platform.db.raw('pragma synchronous = off');
    const shop = await fill(platform, content);
    await lastStep?.(shop);
    await platform.db.raw('pragma journal_mode = wal');
  } finally {
    await closePlatform(platform);
  }
}

export function refuseDamagedSqlite(file: string, subject: string): void {
  const damage = findSqliteDamage(file);
  if (damage) throw new OperatorError(`${subject} fails SQLite's integrity check: ${damage}`);
}

/** In one transaction, tables included, so that a failure leaves the database empty. */
export async function fillPostgres(
  env: Environment,
  content: Content,
  lastStep: LastStep,
): Promise<void> {
  const platform = await openPlatform(env, { renderLetter });
  try {
    await platform.db.transaction(async (db) => {
      const [table] = await postgresTables(db);
      if (table)
        throw new OperatorError(
          `The PostgreSQL database is not empty: it has the table ${table}. Name an empty one.`,
        );
      await lastStep(await fill({ ...platform, db, changedTopics: new Set() }, content));
    });
  } finally {
    await closePlatform(platform);
  }
}

/** Lends the work a way to copy files in. If the work fails, those that were new are removed. */
export async function withUndoableFiles(
  files: Storage,
  work: (copy: (parts: AsyncIterable<FilePart>) => Promise<void>) => Promise<void>,
): Promise<void> {
  const present = new Set<string>();
  for await (const { key } of files.list()) present.add(key);
  const added: string[] = [];
  try {
    await work(async (parts) => {
      for await (const { key, content } of parts) {
        await files.write(key, content);
        if (!present.has(key)) added.push(key);
      }
    });
  } catch (error) {
    try {
      for (const key of added) await files.remove(key);
    } catch {
      // The storage itself is what failed, and the first error says how.
    }
    throw error;
  }
}
