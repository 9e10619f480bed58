import { DAY } from '../../common/dates';
import { sweepRows } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import type { Shop } from '../shop';

const KEPT_FOR = 3 * 365 * DAY;

/** A price goes only when it was replaced long ago, so every later day's price is still known. */
function sweepPriceHistory({ db, clock }: Shop): Promise<void> {
  const before = clock.now() - KEPT_FOR;
  const replacement = db('price_history as later')
    .whereRaw('later.product_id = price_history.product_id and later.id > price_history.id')
    .whereRaw('later.currency = price_history.currency and later.tier = price_history.tier')
    .where('later.changed_at', '<', before);
  return sweepRows(db, { table: 'price_history' }, (prices) =>
    prices.where('changed_at', '<', before).whereExists(replacement),
  );
}

export const pricesSweepJob = defineJob('prices.sweep', sweepPriceHistory, {
  every: DAY,
  slow: true,
});
