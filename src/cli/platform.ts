import { existsSync } from 'node:fs';
import { renderLetter } from '../../views/mail/render-letter';
import { OperatorError } from '../common/refusal';
import { isPostgres, migrate, sqliteFile } from '../platform/database';
import { pendingMigrations, withUpgradeLock } from '../platform/database/migrate';
import { refuseNewerSqlite } from '../platform/database/dump-sqlite';
import { type Environment, readEnvironment } from '../platform/environment';
import { type Platform, closePlatform, openPlatform } from '../platform/platform';
import { makeDataPrivate } from '../platform/private-files';
import { backUpBeforeUpgrade, refuseMovedShop } from '../shop/backups';
import { holdsShop } from '../shop/operations';
import { type Shop, openShop } from '../shop/shop';

/** Opens the database that the environment names, for the length of the work. */
export async function withPlatform<Result>(
  work: (platform: Platform) => Promise<Result>,
  env: Environment = readEnvironment(process.env),
): Promise<Result> {
  refuseMovedShop(env);
  if (!env.databaseUrl && existsSync(sqliteFile(env))) refuseNewerSqlite(sqliteFile(env));
  const platform = await openPlatform(env, { renderLetter });
  try {
    await makeDataPrivate(env.dataDir, platform.log);
    return await work(platform);
  } finally {
    await closePlatform(platform);
  }
}

async function backUpAndMigrate(platform: Platform): Promise<void> {
  if ((await pendingMigrations(platform.db)).length === 0) return;
  if (await holdsShop(platform)) {
    console.error('Backing the shop up before migrating its database.');
    console.error(`Saved ${await backUpBeforeUpgrade(platform)}`);
  }
  await migrate(platform.db);
}

/** Migrates the database. If it holds a shop, that is backed up first. */
export async function upgrade(platform: Platform): Promise<void> {
  const { db } = platform;
  if (!isPostgres(db)) return backUpAndMigrate(platform);
  await withUpgradeLock(db, () => backUpAndMigrate(platform));
}

/** Opens a shop that must exist already, and leaves its schema as it is. */
export async function withStoredShop<Result>(
  work: (platform: Platform) => Promise<Result>,
): Promise<Result> {
  const env = readEnvironment(process.env);
  const place = env.databaseUrl ? 'the database' : env.dataDir;
  const noShop = new OperatorError(
    `There is no shop in ${place}. Make one with "jarmok init", or try "jarmok demo".`,
  );
  if (!env.databaseUrl && !existsSync(sqliteFile(env))) throw noShop;
  return withPlatform(async (platform) => {
    if (!(await holdsShop(platform))) throw noShop;
    return work(platform);
  }, env);
}

/** Opens a shop that must exist already, and migrates it first. */
export function withShop<Result>(work: (shop: Shop) => Promise<Result>): Promise<Result> {
  return withStoredShop(async (platform) => {
    await upgrade(platform);
    return work(await openShop(platform));
  });
}
