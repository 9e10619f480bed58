import { HOUR, dayOf } from '../../common/dates';
import { defineJob, hastenJob, queueJob } from '../../platform/jobs';
import { findBooksCheck, saveBooksCheck } from './results';
import type { Shop } from '../shop';
import { reviewBooks } from './check-books';

const CHECK = 'books.check';

/** The check's day begins at four in the morning. */
const NIGHT_ENDS = 4 * HOUR;

export async function askForBooksCheck(shop: Shop): Promise<void> {
  await shop.db('jobs').where({ unique_key: CHECK }).whereNotNull('failed_at').delete();
  await hastenJob(shop, CHECK);
}

export async function isCheckingBooks({ db }: Shop): Promise<boolean> {
  return Boolean(await db('jobs').where({ unique_key: CHECK, last_error: null }).first('id'));
}

async function askOnceANight(shop: Shop): Promise<void> {
  const last = await findBooksCheck(shop);
  const isDone =
    last && dayOf(last.checked_at - NIGHT_ENDS) === dayOf(shop.clock.now() - NIGHT_ENDS);
  if (!isDone) await queueJob(shop, CHECK, {}, { uniqueKey: CHECK });
}

export const booksScheduleJob = defineJob('books.schedule', askOnceANight, { every: HOUR });

async function runCheck(shop: Shop): Promise<void> {
  await saveBooksCheck(shop, await reviewBooks(shop));
}

export const booksCheckJob = defineJob(CHECK, runCheck, { slow: true });
