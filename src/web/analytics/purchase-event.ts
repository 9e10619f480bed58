import { purchase } from '../../../views/analytics/events';
import type { AnalyticsEvent } from '../../common/analytics';
import { DAY } from '../../common/dates';
import { type Allowance, spendAllowance } from '../../platform/allowances';
import type { Order } from '../../shop/orders';
import type { Visit } from '../core/visit';

const ONCE: Allowance = { name: 'purchase event', times: 1, per: DAY };

/** For the buyer's first look at a new order. The server counts, so the browser stores nothing. */
export async function takePurchaseEvent(
  { shop, session }: Visit,
  order: Order,
): Promise<AnalyticsEvent | undefined> {
  const isOwn = order.cart_id === session.content.cartId;
  const isNew = order.state !== 'cancelled' && shop.clock.now() - order.created_at < ONCE.per;
  if (!isOwn || !isNew) return undefined;
  return (await spendAllowance(shop, ONCE, String(order.id))) ? purchase(order) : undefined;
}
