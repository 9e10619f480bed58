import { z } from 'zod';
import { type Day, addDays, dayOf, weekdayOf } from '../../common/dates';
import { day, decimal, parseFields } from '../../common/fields';
import type { PublishedRate } from '../../providers/ecb';
import type { Shop } from '../shop';

export interface ExchangeRate {
  day: Day;
  czk_per_eur: number;
  published_on: Day;
}

/** Good Friday to Easter Monday. A longer silence means that the list is out of date. */
const LONGEST_CLOSURE_DAYS = 4;

export async function findExchangeRate({ db }: Shop, day: Day): Promise<ExchangeRate | undefined> {
  return db('exchange_rates').where({ day }).first();
}

/** A rate holds until the next. A working day that is not over may still get its own. */
function daysInForce(published: Day, next: Day | undefined, today: Day): Day[] {
  const days = [published];
  for (let count = 1; count <= LONGEST_CLOSURE_DAYS; count += 1) {
    const following = addDays(published, count);
    const isWeekend = weekdayOf(following) % 6 === 0;
    if (following === next || (following >= today && !isWeekend)) break;
    days.push(following);
  }
  return days;
}

/** A day's stored rate gives way only to one published later, so a typed one stays. */
export async function storePublishedRates(shop: Shop, rates: PublishedRate[]): Promise<void> {
  const sorted = [...rates].sort((a, b) => a.day.localeCompare(b.day));
  const today = dayOf(shop.clock.now());
  for (const [index, rate] of sorted.entries()) {
    const days = daysInForce(rate.day, sorted[index + 1]?.day, today);
    await shop
      .db('exchange_rates')
      .insert(days.map((day) => ({ day, czk_per_eur: rate.czkPerEur, published_on: rate.day })))
      .onConflict('day')
      .merge()
      .where('exchange_rates.published_on', '<', rate.day);
  }
}

const typedRate = z.object({ day: day(), rate: decimal(1, 100) });

/** The owner's entry for one day. Documents already issued keep their rate. */
export async function saveExchangeRate(
  { db }: Shop,
  entry: { day: Day; rate: number | string },
): Promise<void> {
  const { day, rate } = parseFields(typedRate, entry);
  await db('exchange_rates')
    .insert({ day, czk_per_eur: rate, published_on: day })
    .onConflict('day')
    .merge();
}
