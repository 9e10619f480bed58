/** What staff type into an order: a line's price, and lines of their own. */
import { dayOf } from '../../common/dates';
import { isGiftCardLine } from '../../common/gift-cards';
import type { Minor } from '../../common/money';
import { invalid } from '../../common/refusal';
import type { VatClass } from '../../common/vat';
import { type WantedLine, lineKey, orderLineKey } from '../options';
import { type Tax, chargedVatRate, promisedPoints, toEuros } from '../pricing';
import type { Shop } from '../shop';
import { PLAIN_LINE } from './freeze-lines';
import type { NewOrderLine, Order, OrderRow } from './types';

export interface PricedItem extends WantedLine {
  /** Of one unit with its options, as the buyer is charged. Without it the line keeps its own. */
  price?: Minor;
}

/** A service that the buyer chose, or a free line. */
export interface Extra {
  name: string;
  price: Minor;
  vatClass: VatClass;
}

export function taxOfOrder(order: OrderRow): Tax {
  return { regime: order.tax_regime, country: order.tax_country, day: dayOf(order.created_at) };
}

export function extrasOf({ lines }: Pick<Order, 'lines'>): Extra[] {
  return lines
    .filter((line) => line.kind === 'service')
    .map((line) => ({
      name: line.name,
      price: line.unit_price,
      vatClass: line.vat_class ?? 'standard',
    }));
}

export function extraLine({ settings }: Shop, order: Order, extra: Extra): NewOrderLine {
  return {
    ...PLAIN_LINE,
    kind: 'service',
    name: extra.name,
    unit_price: extra.price,
    vat_class: extra.vatClass,
    vat_rate: chargedVatRate(settings, taxOfOrder(order), extra.vatClass),
  };
}

/** A typed price holds for any later quantity, so its line loses its breaks. */
export function withTypedPrices(
  { settings }: Shop,
  order: Order,
  goods: NewOrderLine[],
  items: PricedItem[],
): NewOrderLine[] {
  const prices = new Map(items.map((item) => [lineKey(item), item.price]));
  return goods.map((line) => {
    const price = prices.get(orderLineKey(line));
    if (price === undefined || price === line.unit_price) return line;
    if (isGiftCardLine(line)) throw invalid('card_price', 'order-life.cardPrice');
    const euro_price = toEuros(settings, price, order.currency);
    const points = promisedPoints(euro_price, line.quantity);
    return { ...line, unit_price: price, euro_price, points, breaks: null };
  });
}
