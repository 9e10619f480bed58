import { say } from '../../common/phrases';
import { OperatorError } from '../../common/refusal';
import { sqliteFile } from '../../platform/database';
import type { Environment } from '../../platform/environment';
import { translator } from '../../platform/translations';
import type { RoomCheck } from './disk';
import { refuseDamagedSqlite } from './fill';
import { rehearseRestore } from './restore';
import type { Shop } from '../shop';
import { checkBooks } from '../books';

/** For the operator; nothing if the books agree. */
export async function describeDisagreements(shop: Shop): Promise<string | undefined> {
  const disagreements = await checkBooks(shop);
  const [first] = disagreements;
  if (!first) return undefined;
  return [
    `The books disagree (findings: ${disagreements.length}).`,
    `The first: ${say(translator('en'), first.phrase)}`,
    'What cannot be repaired can be accepted at /admin/books.',
  ].join(' ');
}

/** Throws unless the archive restores to a shop whose books agree. */
export async function proveBackup(
  env: Environment,
  file: string,
  findRoom?: RoomCheck,
): Promise<void> {
  async function requireAgreement(shop: Shop): Promise<void> {
    const fault = await describeDisagreements(shop);
    if (fault) throw new OperatorError(fault);
  }
  await rehearseRestore(env, file, requireAgreement, findRoom);
  // The copy is written afresh, so damage to the shop's own file would not show in it.
  if (!env.databaseUrl) refuseDamagedSqlite(sqliteFile(env), "The shop's own database");
}
