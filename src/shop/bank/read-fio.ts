import { setTimeout as sleep } from 'node:timers/promises';
import { type Day, MINUTE, addDays, dayOf } from '../../common/dates';
import { defineJob } from '../../platform/jobs';
import { FioFailure } from '../../providers/fio';
import { asksForPause } from '../../providers/http';
import { type BankFeed, listFeeds, saveFeed } from './feeds';
import type { Shop } from '../shop';
import { noteCoverage } from './coverage';
import { readFioPeriod } from './fio-period';
import { takeMovements } from './movements';

/** Older movements must be unlocked in internet banking. */
const OLDEST_DAYS = 89;
const OVERLAP_DAYS = 3;

/** Lets an order have the database between two batches. */
const PAUSE_MS = 8;

/** The first reading goes back as far as an unpaid transfer may still be waiting. */
function firstDayToRead({ clock, settings }: Shop, feed: BankFeed): Day {
  const today = dayOf(clock.now());
  const known = feed.read_at
    ? dayOf(feed.read_at)
    : addDays(today, -settings['payments.transfer_expiry_days']);
  const [wanted, oldest] = [addDays(known, -OVERLAP_DAYS), addDays(today, -OLDEST_DAYS)];
  return wanted > oldest ? wanted : oldest;
}

async function readFeed(shop: Shop, feed: BankFeed): Promise<void> {
  const now = shop.clock.now();
  const [from, to] = [firstDayToRead(shop, feed), dayOf(now)];
  const read = await readFioPeriod(shop, feed, from, to);
  const statement = { ...read, wholeDays: { from, to: addDays(to, -1) } };
  for await (const outcomes of takeMovements(shop, 'fio', [statement])) {
    if (outcomes.some((outcome) => outcome !== 'known')) await sleep(PAUSE_MS);
  }
  await noteCoverage(shop, statement);
  await saveFeed(shop, { ...feed, read_at: now, trouble: '' });
}

/** Reads every account that has a token. One that fails does not hold up the other. */
export async function readFioAccounts(shop: Shop): Promise<FioFailure[]> {
  const failures: FioFailure[] = [];
  for (const feed of await listFeeds(shop)) {
    try {
      await readFeed(shop, feed);
    } catch (error) {
      if (!(error instanceof FioFailure)) throw error;
      const { trouble } = error;
      failures.push(error);
      if (trouble === 'tooSoon') continue;
      shop.log.warn({ setting: feed.setting, trouble }, 'a Fio account could not be read');
      await saveFeed(shop, { ...feed, trouble });
    }
  }
  return failures;
}

async function pollFio(shop: Shop): Promise<void> {
  const pause = (await readFioAccounts(shop)).find(asksForPause);
  if (pause) throw pause;
}

export const bankFioJob = defineJob('bank.fio', pollFio, { every: 10 * MINUTE });
