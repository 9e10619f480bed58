import { existsSync } from 'node:fs';
import { renderLetter } from '../../views/mail/render-letter';
import { OperatorError } from '../common/refusal';
import { migrate, sqliteFile } from '../platform/database';
import { type Environment, readEnvironment } from '../platform/environment';
import { type Platform, closePlatform, openPlatform } from '../platform/platform';
import { holdsShop } from '../shop/flows/create-shop';
import { type Shop, openShop } from '../shop/shop';

/** Opens the database that the environment names, for the length of the work. */
export async function withPlatform<Result>(
  work: (platform: Platform) => Promise<Result>,
  env: Environment = readEnvironment(process.env),
): Promise<Result> {
  const platform = await openPlatform(env, { renderLetter });
  try {
    return await work(platform);
  } finally {
    await closePlatform(platform);
  }
}

/** The same for a shop that must exist already. It is migrated first. */
export async function withShop<Result>(work: (shop: Shop) => Promise<Result>): Promise<Result> {
  const env = readEnvironment(process.env);
  const place = env.databaseUrl ? 'the database' : env.dataDir;
  const noShop = new OperatorError(
    `There is no shop in ${place}. Make one with "jarmok init", or try "jarmok demo".`,
  );
  if (!env.databaseUrl && !existsSync(sqliteFile(env))) throw noShop;
  return withPlatform(async (platform) => {
    if (!(await holdsShop(platform))) throw noShop;
    await migrate(platform.db);
    return work(await openShop(platform));
  }, env);
}
