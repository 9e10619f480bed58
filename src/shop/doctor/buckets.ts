import { DAY, formatDateTime } from '../../common/dates';
import { hasPublicAddress } from '../../platform/environment';
import { BucketFailure, bucketStorage } from '../../platform/storage-s3';
import { checkOffsiteBucket, readOffsiteStatus } from '../backups';
import type { Shop } from '../shop';
import { type Check, type Result, fault, ok, warning } from './check';

/** One missed night is no alarm. */
const OLDEST_COPY = 3 * DAY;

const BUCKET_FAULTS = [
  [/InvalidAccessKeyId|SignatureDoesNotMatch/, 'bucketKeys'],
  [/AuthorizationHeaderMalformed|Redirect/, 'bucketRegion'],
  [/RequestTimeTooSkewed/, 'bucketClock'],
  [/HTTP 40[13]/, 'bucketRights'],
  [/NoSuchBucket|not that of a bucket/, 'bucketMissing'],
] as const;

function bucketFault(cause: string): Result {
  const [, name = 'unreachable'] = BUCKET_FAULTS.find(([pattern]) => pattern.test(cause)) ?? [];
  return fault(name, { cause });
}

async function checkFiles({ env }: Shop): Promise<Result[]> {
  if (!env.bucket) return [];
  const files = bucketStorage(env.bucket, { timeoutMs: 4000, pageSize: 1 });
  try {
    await files.list('images')[Symbol.asyncIterator]().next();
    return [ok('bucket')];
  } catch (error) {
    if (!(error instanceof BucketFailure)) throw error;
    return [bucketFault(error.reason)];
  }
}

async function checkOffsite(shop: Shop): Promise<Result[]> {
  const { active, isLeftToOwner } = await readOffsiteStatus(shop);
  const found = await checkOffsiteBucket(shop);
  if (!active || found.outcome === 'notSetUp') {
    return hasPublicAddress(shop.env) && !isLeftToOwner ? [warning('offsiteMissing')] : [];
  }
  if (found.outcome === 'failed') return [bucketFault(found.reason)];
  if (found.isPaused) return [warning('offsitePaused')];
  // Listing proves no right to write; the last copy does.
  if (active.error) return [fault('offsiteFailing', { cause: active.error })];
  const { newestAt } = found;
  if (shop.clock.now() - (newestAt ?? active.since) > OLDEST_COPY) return [fault('offsiteOld')];
  return [newestAt ? ok('offsite', { time: formatDateTime(newestAt) }) : ok('bucket')];
}

export const BUCKET_CHECKS: Check[] = [
  { subject: 'files', run: checkFiles },
  { subject: 'offsite', path: '/admin/backups', run: checkOffsite },
];
