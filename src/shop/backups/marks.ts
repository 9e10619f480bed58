import type { Instant } from '../../common/dates';
import type { Platform } from '../../platform/platform';

/** `restored` holds the time of the backup, until the owner has confirmed the restored shop. */
type Mark = 'restored' | 'copiedByOwner';

export async function findMark({ db }: Platform, name: Mark): Promise<Instant | undefined> {
  return (await db('backup_marks').where({ name }).pluck('at'))[0];
}

export async function setMark({ db }: Platform, name: Mark, at: Instant): Promise<void> {
  await db('backup_marks').insert({ name, at }).onConflict('name').merge();
}

/** Tells whether it was set. */
export async function clearMark({ db }: Platform, name: Mark): Promise<boolean> {
  return (await db('backup_marks').where({ name }).delete()) > 0;
}
