/** Keeps a restored shop from doing again what the original did after the backup. */
import { type Instant, dayOf } from '../../common/dates';
import { invalidFields } from '../../common/refusal';
import { SERVICE_FAULTS } from '../../common/service-faults';
import { skipNumbersTo } from '../../platform/counters';
import type { AnyJob } from '../../platform/jobs';
import { type Platform, transact } from '../../platform/platform';
import { forgoCartReminders } from '../newsletter';
import type { Shop } from '../shop';
import { holdWebhooks, releaseWebhooks } from '../webhooks';
import { type NotedNumbers, continueAfter } from './last-numbers';
import { clearMark, findMark, setMark } from './marks';
import { pauseOffsite, resumeOffsite } from './offsite/records';
import { requestBackup } from './schedule';

const SERIES = ['orders', 'invoice', 'credit_note'] as const;

/** Of this year: an order's whole number, and the documents' counts. */
type LastNumbers = Record<(typeof SERIES)[number], number>;

export interface Restored {
  backupAt: Instant;
  numbers: LastNumbers;
}

/** A jump cannot be taken back, and a longer one is a slip, such as a number with its year. */
const LONGEST_JUMP = 20_000;
const ORDERS_IN_YEAR = 1_000_000;

export async function settleRestoredShop(
  shop: Shop,
  backupAt: Instant,
  notes: NotedNumbers[],
  jobs: AnyJob<Shop>[],
): Promise<void> {
  const { db, clock } = shop;
  await continueAfter(shop, notes);
  const held = jobs.filter((job) => job.outward && !job.every).map((job) => job.name);
  await db('jobs')
    .whereIn('name', held)
    .whereNull('failed_at')
    .update({ failed_at: clock.now(), last_error: SERVICE_FAULTS.heldBack });
  await holdWebhooks(shop);
  await forgoCartReminders(shop);
  await pauseOffsite(shop);
  await setMark(shop, 'restored', backupAt);
}

/** A recurring outward job would repeat the original's work, so it waits for the owner's word. */
export function pausedByRestore(job: AnyJob<Shop>): AnyJob<Shop> {
  if (!job.outward || !job.every) return job;
  return {
    ...job,
    async run(shop, payload) {
      if ((await findMark(shop, 'restored')) === undefined) await job.run(shop, payload);
    },
  };
}

function yearOf({ clock }: Platform): number {
  return Number(dayOf(clock.now()).slice(0, 4));
}

async function readLastNumbers(platform: Platform): Promise<LastNumbers> {
  const year = yearOf(platform);
  const numbers = { orders: year * ORDERS_IN_YEAR, invoice: 0, credit_note: 0 };
  for (const series of SERIES) {
    const counter = platform.db('counters').where({ name: `${series} ${year}` });
    numbers[series] = (await counter.pluck('value'))[0] ?? numbers[series];
  }
  return numbers;
}

/** Nothing once the owner has confirmed the restored shop. */
export async function findRestored(platform: Platform): Promise<Restored | undefined> {
  const backupAt = await findMark(platform, 'restored');
  if (backupAt === undefined) return undefined;
  return { backupAt, numbers: await readLastNumbers(platform) };
}

/** The owner says that this is now the real shop, and which numbers the original had reached. */
export async function confirmRestoredShop(platform: Platform, given: LastNumbers): Promise<void> {
  await transact(platform, async (platform) => {
    if (!(await clearMark(platform, 'restored'))) return;
    const known = await readLastNumbers(platform);
    // A lower number is no fault: the shop may have sold since the form was shown.
    for (const series of SERIES.filter((each) => given[each] > known[each])) {
      const highest = known[series] + LONGEST_JUMP;
      if (given[series] > highest) {
        const values = { lowest: String(known[series]), highest: String(highest) };
        throw invalidFields({ [series]: { key: 'admin-backups.restored.outOfRange', values } });
      }
      await skipNumbersTo(platform.db, `${series} ${yearOf(platform)}`, given[series]);
    }
    await releaseWebhooks(platform);
    if (await resumeOffsite(platform)) await requestBackup(platform);
  });
}
