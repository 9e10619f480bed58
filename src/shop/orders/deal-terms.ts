import type { Quote } from '../cart';
import { type DealTerms, type Offer, listRunningDeals, matchDeals } from '../catalog';
import type { Shop } from '../shop';
import type { NewOrderLine, Order } from './types';

/** A deal can end or be edited later, and a correction must use the one that the buyer had. */
export async function freezeDealTerms(shop: Shop, { items }: Quote): Promise<string | null> {
  const terms = (await listRunningDeals(shop))
    .filter(({ id }) => items.some(({ offer }) => offer.deal?.id === id))
    .map(({ id, category_ids, product_ids }): DealTerms => ({ id, category_ids, product_ids }));
  return terms.length > 0 ? JSON.stringify(terms) : null;
}

/**
 * A product of the order stays in its deal, or outside all. A new one joins the order's deals by
 * their frozen terms, and otherwise keeps today's deal, as it has today's price.
 */
export async function withOrderDeals(
  shop: Shop,
  order: Order,
  goods: NewOrderLine[],
  offers: Offer[],
): Promise<NewOrderLine[]> {
  const frozen = order.deal_terms ?? [];
  const matches = await matchDeals(shop, frozen, offers);
  function dealIdOf({ product_id, deal_id }: NewOrderLine): number | null {
    const held = order.lines.find((line) => line.product_id === product_id);
    if (held) return held.deal_id;
    const todays = frozen.some(({ id }) => id === deal_id) ? null : deal_id;
    return matches.get(product_id ?? 0)?.id ?? todays;
  }
  return goods.map((line) => ({ ...line, deal_id: dealIdOf(line) }));
}
