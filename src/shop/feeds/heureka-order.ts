import { unique } from '../../common/lists';
import { type Country, marketOf } from '../../common/markets';
import { PermanentFailure, defineJob } from '../../platform/jobs';
import { logHeurekaOrder } from '../../providers/heureka';
import { loadFeedItemIds } from './item-ids';
import { type Order, findOrder } from '../orders';
import type { Shop } from '../shop';

/** The ids under which Heureka knows the goods from the shop's feed. */
async function feedItemIds(shop: Shop, order: Order, country: Country): Promise<string[]> {
  const ids = order.lines.flatMap((line) => (line.kind === 'goods' && line.product_id) || []);
  return [...(await loadFeedItemIds(shop, `heureka_${country}`, unique(ids))).values()];
}

/** Has Heureka send its questionnaire, in the market where the buyer agreed to it. */
async function reportOrderToHeureka(shop: Shop, { orderId }: { orderId: number }): Promise<void> {
  const order = await findOrder(shop, { id: orderId });
  if (!order?.heureka_consent || order.state === 'cancelled') return;
  const { country } = marketOf(order.language);
  const apiKey = shop.settings[`heureka.key_${country}`];
  if (!apiKey) return;
  const outcome = await logHeurekaOrder(shop.settings[`heureka.url_${country}`], {
    apiKey,
    email: order.email,
    orderId: order.number,
    productItemIds: await feedItemIds(shop, order, country),
  });
  if (outcome === 'wrong_key') throw new PermanentFailure(`Heureka refused heureka.key_${country}`);
  if (outcome === 'refused') throw new PermanentFailure(`Heureka refused order ${order.number}`);
}

export const heurekaOrderJob = defineJob('heureka.order', reportOrderToHeureka, { outward: true });
