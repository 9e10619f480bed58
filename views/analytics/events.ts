import { type AnalyticsEvent, type AnalyticsItem, valuedEvent } from '../../src/common/analytics';
import { type Currency, type Minor, sum, toMajor } from '../../src/common/money';
import { amountOf } from '../../src/common/quantities';
import type { Quote } from '../../src/shop/cart';
import type { Offer } from '../../src/shop/catalog';
import type { Order } from '../../src/shop/orders';

function itemOf(offer: Offer, price: Minor = offer.price.amount, quantity = 1): AnalyticsItem {
  return { item_id: String(offer.id), item_name: offer.name, price: toMajor(price), quantity };
}

export function viewItem(currency: Currency, offer: Offer): AnalyticsEvent {
  return valuedEvent('view_item', currency, [itemOf(offer)]);
}

export function viewItemList(currency: Currency, name: string, offers: Offer[]): AnalyticsEvent {
  const items = offers.map((offer) => itemOf(offer));
  return { event: 'view_item_list', ecommerce: { currency, item_list_name: name, items } };
}

export function cartEvent(event: 'view_cart' | 'begin_checkout', quote: Quote): AnalyticsEvent {
  const items = quote.items.map((item) => itemOf(item.offer, item.unitPrice, item.quantity));
  return valuedEvent(event, quote.viewer.currency, items);
}

/** Named by the document number, which opens nothing. A voucher's code may be money, so it stays out. */
export function purchase(order: Order): AnalyticsEvent {
  const worthOf = (...kinds: string[]): Minor =>
    sum(
      order.lines
        .filter((line) => kinds.includes(line.kind))
        .map((line) => amountOf(line.unit_price, line.quantity) - line.discount),
    );
  const items = order.lines
    .filter((line) => line.kind === 'goods' || line.kind === 'service')
    .map((line): AnalyticsItem => {
      const discount = Math.round(line.discount / line.quantity);
      return {
        item_id: String(line.product_id ?? line.kind),
        item_name: line.name,
        price: toMajor(line.unit_price - discount),
        quantity: line.quantity,
        discount: toMajor(discount),
      };
    });
  return {
    event: 'purchase',
    ecommerce: {
      transaction_id: String(order.number),
      currency: order.currency,
      value: toMajor(worthOf('goods', 'service')),
      shipping: toMajor(worthOf('shipping')),
      tax: toMajor(order.vat),
      items,
    },
  };
}
