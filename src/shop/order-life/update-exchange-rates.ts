import { DAY, type Day, MINUTE, addDays, dayOf } from '../../common/dates';
import { defineJob } from '../../platform/jobs';
import { fetchCrownRates } from '../../providers/ecb';
import {
  findExchangeRate,
  listWaitingDocuments,
  saveExchangeRate,
  storePublishedRates,
} from '../invoices';
import { type Shop, transact } from '../shop';
import { issueWaitingDocuments } from './issue-waiting-documents';

/** A shop that has sold nothing in crowns for this long has no use for the rate. */
const QUIET_TIME = 90 * DAY;

async function listMissingDays(shop: Shop): Promise<Day[]> {
  const now = shop.clock.now();
  const sellsInCrowns = await shop
    .db('orders')
    .where({ currency: 'CZK' })
    .whereIn('tax_regime', ['domestic', 'oss'])
    .where('created_at', '>', now - QUIET_TIME)
    .first('id');
  const { rateDays } = await listWaitingDocuments(shop);
  const missing: Day[] = [];
  for (const day of sellsInCrowns ? [...rateDays, addDays(dayOf(now), -1)] : rateDays) {
    if (!(await findExchangeRate(shop, day))) missing.push(day);
  }
  return missing;
}

/** Asks the ECB only when a rate is missing, which is once a day. A demo pretends instead. */
export async function updateExchangeRates(shop: Shop): Promise<void> {
  const { settings } = shop;
  const missing = await listMissingDays(shop);
  try {
    if (settings['shop.demo']) {
      const rate = settings['prices.czk_rate'];
      for (const day of missing) await saveExchangeRate(shop, { day, rate });
    } else if (missing.length > 0 && settings['invoices.ecb_url']) {
      const rates = await fetchCrownRates(settings['invoices.ecb_url']);
      await transact(shop, (shop) => storePublishedRates(shop, rates));
    }
  } finally {
    // Rates that the owner typed count even while the ECB is out of reach.
    await issueWaitingDocuments(shop);
  }
}

export const invoicesRatesJob = defineJob('invoices.rates', updateExchangeRates, {
  every: 10 * MINUTE,
});
