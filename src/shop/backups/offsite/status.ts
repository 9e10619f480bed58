import type { Instant } from '../../../common/dates';
import type { Platform } from '../../../platform/platform';
import { BucketFailure } from '../../../platform/storage-s3';
import { parseBackupName } from '../folder';
import { findMark } from '../marks';
import { listCopies, openFolder } from './objects';
import { bucketOf, findOffsite } from './records';

/** Without the bucket's keys, so it may be shown. */
export interface OffsiteStatus {
  active?: {
    url: string;
    since: Instant;
    isPaused: boolean;
    /** The time of the last backup that was copied. */
    copiedAt?: Instant;
    error: string;
    failingSince: Instant | null;
  };
  draft?: { url: string; since: Instant };
  /** The owner has said that the backups are copied away by other means. */
  isLeftToOwner: boolean;
}

export async function readOffsiteStatus(platform: Platform): Promise<OffsiteStatus> {
  const active = await findOffsite(platform, 'active');
  const draft = await findOffsite(platform, 'draft');
  return {
    active: active && {
      url: active.url,
      since: active.created_at,
      isPaused: active.is_paused,
      copiedAt: parseBackupName(active.copied_file)?.started_at,
      error: active.error,
      failingSince: active.failing_since,
    },
    draft: draft && { url: draft.url, since: draft.created_at },
    isLeftToOwner: (await findMark(platform, 'copiedByOwner')) !== undefined,
  };
}

export type OffsiteCheck =
  | { outcome: 'notSetUp' }
  /** `reason` is English, such as "no connection" or "HTTP 403 SignatureDoesNotMatch". */
  | { outcome: 'failed'; url: string; reason: string }
  | { outcome: 'reached'; url: string; isPaused: boolean; copies: number; newestAt?: Instant };

/** Lists the copies in the bucket with the saved keys. It writes nothing, there or here. */
export async function checkOffsiteBucket(platform: Platform): Promise<OffsiteCheck> {
  const offsite = await findOffsite(platform, 'active');
  if (!offsite) return { outcome: 'notSetUp' };
  const { url, recipient, is_paused: isPaused } = offsite;
  try {
    const folder = openFolder(bucketOf(offsite), recipient, { timeoutMs: 3000 });
    const copies = await listCopies(folder, platform.clock.now());
    const newestAt = copies[0]?.started_at;
    return { outcome: 'reached', url, isPaused, copies: copies.length, newestAt };
  } catch (error) {
    if (error instanceof BucketFailure) return { outcome: 'failed', url, reason: error.reason };
    throw error;
  }
}
