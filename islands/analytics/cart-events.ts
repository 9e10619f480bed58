import { type AnalyticsEvent, type AnalyticsItem, valuedEvent } from '../../src/common/analytics';
import { addQuantities, subtractQuantities } from '../../src/common/quantities';
import type { CartJson } from '../../src/web/cart/answers';
import { pushCommerceEvent } from '../core/data-layer';
import { pageDefaults } from '../core/page';

function itemsOf(cart: CartJson): AnalyticsItem[] {
  return cart.items.map(({ id, name, price_active, quantity }) => ({
    item_id: String(id),
    item_name: name,
    price: price_active,
    quantity,
  }));
}

/** The pieces that `items` hold beyond `others`. A product may have several lines in either. */
function surplus(items: AnalyticsItem[], others: AnalyticsItem[]): AnalyticsItem[] {
  const held: Record<string, number> = {};
  for (const { item_id, quantity } of others)
    held[item_id] = addQuantities(held[item_id] ?? 0, quantity);
  return items.flatMap((item) => {
    const quantity = subtractQuantities(item.quantity, held[item.item_id] ?? 0);
    held[item.item_id] = Math.max(0, -quantity);
    return quantity > 0 ? { ...item, quantity } : [];
  });
}

function viewedItems(): AnalyticsItem[] | undefined {
  const entries = (window.dataLayer ?? []) as Partial<AnalyticsEvent>[];
  return entries.find((entry) => entry.event === 'view_cart')?.ecommerce?.items;
}

/** Most pages know only the cart's count, so their first add is read from its form, within that. */
function addedBy(body: object | undefined, cart: CartJson): AnalyticsItem[] {
  if (!(body instanceof FormData)) return [];
  let gained = cart.quantity - pageDefaults().cart.quantity;
  const added: AnalyticsItem[] = [];
  for (const item of itemsOf(cart).filter(({ item_id }) => body.getAll('id').includes(item_id))) {
    const typed = (body.get(`quantity_${item.item_id}`) ?? body.get('quantity')) as string | null;
    const asked = Math.min(Number(typed?.replace(',', '.')) || 1, item.quantity);
    // The count holds a measured line once, however long it is.
    const isPieces = cart.items.some(
      ({ id, sold_by }) => `${id}` === item.item_id && sold_by === 'ks',
    );
    const quantity = isPieces ? Math.min(asked, gained) : asked;
    if (isPieces) gained -= quantity;
    if (quantity > 0) added.push({ ...item, quantity });
  }
  return added;
}

export function reportCartChange(
  before: CartJson | undefined,
  after: CartJson,
  body?: object,
): void {
  const known = before ? itemsOf(before) : viewedItems();
  const changes = {
    add_to_cart: known ? surplus(itemsOf(after), known) : addedBy(body, after),
    remove_from_cart: surplus(known ?? [], itemsOf(after)),
  };
  for (const [event, items] of Object.entries(changes)) {
    if (items.length > 0) pushCommerceEvent(valuedEvent(event, after.currency, items));
  }
}
