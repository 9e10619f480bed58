import { HOUR } from '../../common/dates';
import { groupBy } from '../../common/lists';
import { trackingNumbersOf } from '../../common/parcels';
import { defineJob } from '../../platform/jobs';
import type { ParcelNews } from '../../providers/carriers';
import { asksForPause } from '../../providers/http';
import {
  BAD_STATES,
  listOrdersToPoll,
  listTrackedParcels,
  saveParcelState,
  trackerOf,
} from '../dispatch';
import { lockOrder } from '../orders';
import { type Shop, transact } from '../shop';
import { forgoCash, markDelivered } from '../order-life';

/** After so many failures in a row, the carrier is left alone until the next run. */
const MOST_FAILURES = 3;

async function noteNews(shop: Shop, id: number, number: string, news: ParcelNews): Promise<void> {
  await transact(shop, async (shop) => {
    const order = await lockOrder(shop, id);
    const numbers = trackingNumbersOf(order);
    if (!numbers.includes(number) || order.fulfilment !== 'sent') return;
    await saveParcelState(shop, id, number, news);
    // The others are handed over without it, so the order goes on.
    const isFirstOfSeveral = numbers.length > 1 && numbers[0] === number;
    if (isFirstOfSeveral && BAD_STATES.includes(news.state)) await forgoCash(shop, id);
    if (news.state !== 'delivered') return;
    const parcels = await listTrackedParcels(shop, order);
    if (parcels.every(({ last }) => last?.state === 'delivered')) await markDelivered(shop, id);
  });
}

/** A parcel on its way back only becomes a problem: a person restocks it once it is on the table. */
export async function pollParcels(shop: Shop): Promise<void> {
  const failures: unknown[] = [];
  for (const [company, orders] of groupBy(await listOrdersToPoll(shop), (order) => order.company)) {
    const tracker = trackerOf(shop, { company });
    let failuresInRow = 0;
    const parcels = orders.flatMap((order) =>
      trackingNumbersOf(order).map((number) => ({ id: order.id, number })),
    );
    for (const { id, number } of parcels) {
      if (!tracker || failuresInRow === MOST_FAILURES) break;
      try {
        const news = await tracker.track(number);
        if (news) await noteNews(shop, id, number, news);
        failuresInRow = 0;
      } catch (error) {
        failures.push(error);
        failuresInRow = asksForPause(error) ? MOST_FAILURES : failuresInRow + 1;
      }
    }
  }
  if (failures.length > 0) throw failures.find(asksForPause) ?? failures[0];
}

export const parcelsPollJob = defineJob('parcels.poll', pollParcels, { every: HOUR });
