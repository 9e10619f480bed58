import type { Instant } from '../../../common/dates';
import type { NewRow } from '../../../platform/database';
import type { Bucket } from '../../../platform/environment';
import type { Platform } from '../../../platform/platform';

/** A draft waits for its key to be saved, and meanwhile the active one goes on. */
type Stage = 'draft' | 'active';

export interface Offsite {
  stage: Stage;
  url: string;
  region: string;
  access_key_id: string;
  secret_access_key: string;
  /** The public half of the owner's key. Empty in a draft whose key is not made yet. */
  recipient: string;
  /** Of earlier keys in the same bucket, whose copies are still to be removed. */
  former_recipients: string[];
  is_paused: boolean;
  copied_file: string;
  noted_numbers: string;
  error: string;
  failing_since: Instant | null;
  created_at: Instant;
}

export const OFFSITE = 'backup_buckets';

export function findOffsite({ db }: Platform, stage: Stage): Promise<Offsite | undefined> {
  return db(OFFSITE).where({ stage }).first();
}

/** The one that copies go to now. */
export async function runningOffsite(platform: Platform): Promise<Offsite | undefined> {
  const offsite = await findOffsite(platform, 'active');
  return offsite?.is_paused ? undefined : offsite;
}

/** Changes nothing if the owner has replaced it meanwhile. */
export async function updateOffsite(
  { db }: Platform,
  { stage, recipient }: Offsite,
  changes: Partial<NewRow<'backup_buckets'>>,
): Promise<void> {
  await db(OFFSITE).where({ stage, recipient }).update(changes);
}

export function bucketOf(offsite: Offsite): Bucket {
  const { url, region, access_key_id, secret_access_key } = offsite;
  return { url, region, accessKeyId: access_key_id, secretAccessKey: secret_access_key };
}

/** A restored shop may be a rehearsal, whose copies would push out those of the real one. */
export async function pauseOffsite({ db }: Platform): Promise<void> {
  await db(OFFSITE).where({ stage: 'draft' }).delete();
  await db(OFFSITE).update({ is_paused: true, noted_numbers: '', error: '', failing_since: null });
}

/** Tells whether there was one to resume. */
export async function resumeOffsite({ db }: Platform): Promise<boolean> {
  return (await db(OFFSITE).where({ is_paused: true }).update({ is_paused: false })) > 0;
}
