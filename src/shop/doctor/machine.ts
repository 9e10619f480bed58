import { existsSync } from 'node:fs';
import { access, constants, statfs } from 'node:fs/promises';
import { totalmem } from 'node:os';
import path from 'node:path';
import { MINUTE, SECOND, formatDateTime } from '../../common/dates';
import { ServiceFailure, requestService } from '../../providers/http';
import type { Shop } from '../shop';
import { type Check, type Result, fault, ok, untried, warning } from './check';

const MEGABYTE = 1_000_000;

/** Past this the staff's one-time codes are refused, and later gateways' and buckets' signatures. */
const LARGEST_SKEW = MINUTE;
/** A backup leaves this much for the shop's own writing, and needs as much again. */
const LEAST_DISK = 200;
const COMFORTABLE_DISK = 1000;
/** What the server and the child that decodes a large picture need together. */
const LEAST_MEMORY = 400;
const LEAST_FREE_MEMORY = 150;

/** Any answer of the central bank's server tells the time. */
async function askTime(url: string): Promise<number> {
  try {
    const { headers } = await requestService('ECB', url, { isGlance: true, cache: 'no-store' });
    // A cache on the way repeats an old answer's date, and says how old it is.
    return Date.parse(headers.get('date') ?? '') + Number(headers.get('age')) * SECOND;
  } catch (error) {
    if (error instanceof ServiceFailure) return NaN;
    throw error;
  }
}

async function checkClock({ db, clock, settings }: Shop): Promise<Result[]> {
  const url = settings['shop.demo'] ? '' : settings['invoices.ecb_url'];
  const outside = url ? await askTime(url) : NaN;
  const now = clock.now();
  const time = formatDateTime(now);
  if (Math.abs(now - outside) <= LARGEST_SKEW) return [ok('clock', { time })];
  if (outside) return [fault('clockWrong', { time, right: formatDateTime(outside) })];
  const [last = 0] = await db('orders').orderBy('id', 'desc').limit(1).pluck('created_at');
  if (last > now + LARGEST_SKEW)
    return [fault('clockBehind', { time, last: formatDateTime(last) })];
  return [untried('clockAlone', { time })];
}

export function judgeDisk(folder: string, free: number): Result {
  if (free >= COMFORTABLE_DISK) return ok('disk', { folder, free });
  return (free < LEAST_DISK ? fault : warning)('diskFull', { folder, free });
}

/** A folder that is not there yet will be made in the nearest one that is. */
async function checkFolder(folder: string): Promise<Result> {
  let place = folder;
  while (!existsSync(place)) place = path.dirname(place);
  const isWritable = await access(place, constants.W_OK).then(
    () => true,
    () => false,
  );
  if (!isWritable) return fault('diskLocked', { folder });
  const { bavail, bsize } = await statfs(place);
  return judgeDisk(folder, Math.floor((bavail * bsize) / MEGABYTE));
}

function checkDisks({ env }: Shop): Promise<Result[]> {
  const isApart = !env.backupDir.startsWith(env.dataDir + path.sep);
  return Promise.all([env.dataDir, ...(isApart ? [env.backupDir] : [])].map(checkFolder));
}

export function judgeMemory(total: number, free: number): Result {
  if (total < LEAST_MEMORY) return fault('memorySmall', { total, least: LEAST_MEMORY });
  return free < LEAST_FREE_MEMORY
    ? warning('memoryTaken', { total, free })
    : ok('memory', { total, free });
}

function checkMemory(): Result[] {
  const total = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return [
    judgeMemory(Math.round(total / MEGABYTE), Math.round(process.availableMemory() / MEGABYTE)),
  ];
}

export const MACHINE_CHECKS: Check[] = [
  { subject: 'clock', run: checkClock },
  { subject: 'disk', run: checkDisks },
  { subject: 'memory', run: checkMemory },
];
