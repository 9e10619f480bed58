/**
 * `report_days` is a copy kept for speed: adding up a year of 100,000 orders takes seconds.
 * A day whose copy is missing or outdated is added up anew, so a report is never behind.
 */
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { type Day, HOUR, addDays, dayOf } from '../../common/dates';
import { indexBy } from '../../common/lists';
import { type Period, splitPeriod } from '../../common/periods';
import { defineJob, hastenJob } from '../../platform/jobs';
import { type Shop, transact } from '../shop';
import { type MarkedDay, type Origin, markDays } from './marks';
import { readOldSales } from './old-sales';
import { readOrderSales } from './order-sales';
import { DIMENSIONS, type Dimension, type Sale, type Sum, sumSales } from './sums';

const COPY = 'reports.copy';

/** So many past orders without a copy, as after an import, are too many to wait for the next hour. */
const MOST_UNCOPIED = 2000;

export function readSales(shop: Shop, { origin, day, czkRate }: MarkedDay): Promise<Sale[]> {
  return (origin === 'orders' ? readOrderSales : readOldSales)(shop, day, czkRate);
}

/** Requests get their turn after each week of a breakdown, and each month of totals. */
export async function* readDays(
  shop: Shop,
  origins: Origin[],
  period: Period,
  dimension: Dimension,
): AsyncGenerator<{ day: Day; sums: Sum[] }> {
  const today = dayOf(shop.clock.now());
  let uncopied = 0;
  for (const origin of origins) {
    for (const part of splitPeriod(period, dimension === 'product' ? 'week' : 'month')) {
      const days = await markDays(shop, origin, part);
      if (days.length === 0) continue;
      const rows = await shop
        .db('report_days')
        .where({ origin, dimension })
        .whereBetween('day', [part.from, part.to])
        .select('day', 'mark', 'sums');
      const copies = indexBy(rows, (row) => row.day);
      for (const marked of days) {
        const copy = copies.get(marked.day);
        if (copy?.mark === marked.mark) {
          yield copy;
          continue;
        }
        const sales = await readSales(shop, marked);
        if (marked.day < today) uncopied += sales.length;
        yield { day: marked.day, sums: sumSales(sales, dimension) };
        await yieldToRequests();
      }
      await yieldToRequests();
    }
  }
  if (uncopied > MOST_UNCOPIED) await hastenJob(shop, COPY);
}

async function firstDayOf({ db }: Shop, origin: Origin): Promise<Day | undefined> {
  if (origin === 'old_orders') return (await db(origin).orderBy('day').first('day'))?.day;
  const first = await db('orders').orderBy('created_at').first('created_at');
  return first && dayOf(first.created_at);
}

/** Every past day that has orders, the latest first. */
async function* walkDays(shop: Shop): AsyncGenerator<MarkedDay & { isCopied: boolean }> {
  const to = addDays(dayOf(shop.clock.now()), -1);
  for (const origin of ['orders', 'old_orders'] as const) {
    const from = await firstDayOf(shop, origin);
    if (!from || from > to) continue;
    for (const month of splitPeriod({ from, to }, 'month').reverse()) {
      const copies = await shop
        .db('report_days')
        .where({ origin, dimension: 'total' })
        .whereBetween('day', [month.from, month.to])
        .select('day', 'mark');
      for (const marked of await markDays(shop, origin, month)) {
        const isCopied = copies.some(({ day, mark }) => day === marked.day && mark === marked.mark);
        yield { ...marked, isCopied };
      }
      await yieldToRequests();
    }
  }
}

async function writeSums(shop: Shop, marked: MarkedDay): Promise<Map<Dimension, string>> {
  const sales = await readSales(shop, marked);
  const written = new Map<Dimension, string>();
  for (const dimension of DIMENSIONS) {
    await yieldToRequests();
    written.set(dimension, JSON.stringify(sumSales(sales, dimension)));
  }
  return written;
}

/** A day that changes meanwhile is stored under a mark that it will never have again. */
export async function copyDays(shop: Shop): Promise<void> {
  for await (const { isCopied, ...marked } of walkDays(shop)) {
    if (isCopied) continue;
    const { origin, day, mark } = marked;
    const written = await writeSums(shop, marked);
    const rows = [...written].map(([dimension, sums]) => ({ origin, dimension, day, mark, sums }));
    await transact(shop, async ({ db }) => {
      await db('report_days').insert(rows).onConflict(['origin', 'dimension', 'day']).merge();
    });
  }
}

export const reportsCopyJob = defineJob(COPY, copyDays, { every: HOUR });

/** For the check of the books: the days whose copy a report would trust, although it is wrong. */
export async function* findWrongDays(shop: Shop): AsyncGenerator<Day> {
  for await (const marked of walkDays(shop)) {
    if (!marked.isCopied) continue;
    const { origin, day, mark } = marked;
    const written = await writeSums(shop, marked);
    const copies = await shop
      .db('report_days')
      .where({ origin, day, mark })
      .whereIn('dimension', DIMENSIONS)
      .select('dimension', 'sums');
    if (copies.every((copy) => JSON.stringify(copy.sums) === written.get(copy.dimension))) continue;
    // An order of that day may have changed while it was read.
    const [now] = await markDays(shop, origin, { from: day, to: day });
    if (now?.mark === mark) yield day;
  }
}
