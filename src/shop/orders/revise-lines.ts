import { isCash } from '../../common/delivery';
import { isGiftCardLine } from '../../common/gift-cards';
import { indexBy, isPresent } from '../../common/lists';
import { fitsUnit } from '../../common/measures';
import { sum } from '../../common/money';
import { isTyped } from '../../common/options';
import { amountOf } from '../../common/quantities';
import { invalid, invalidFields } from '../../common/refusal';
import { translator } from '../../platform/translations';
import { emptyCart, quoteCart, refuseAnyOffStep } from '../cart';
import { type Offer, type Viewer, findCouponIds, loadOffers } from '../catalog';
import { type WantedLine, lineKey, orderLineKey, surchargeOf } from '../options';
import {
  type Discount,
  type PriceableLine,
  type PricedPurchase,
  type StaffDiscount,
  chargedPrice,
  chargedVatRate,
  pricePurchase,
  promisedPoints,
} from '../pricing';
import { VOUCHER_TYPE, findVoucher, judgeVoucher } from '../promotions';
import type { Shop } from '../shop';
import { withOrderDeals } from './deal-terms';
import { freezeLines, shippingLineName, withCharges } from './freeze-lines';
import { reviseBreaks } from './revise-breaks';
import {
  type Extra,
  type PricedItem,
  extraLine,
  taxOfOrder,
  withTypedPrices,
} from './revise-by-hand';
import {
  type DeliveryChange,
  type DeliveryColumns,
  deliveryColumnsOf,
  postageOf,
  reviseDelivery,
} from './revise-delivery';
import type { LineKind, NewOrderLine, Order, OrderLine, OrderRow } from './types';

type Totals = Pick<OrderRow, 'subtotal' | 'discount' | 'shipping' | 'alignment' | 'total' | 'vat'>;

export interface RevisedLines {
  lines: NewOrderLine[];
  columns: Totals &
    DeliveryColumns &
    Pick<OrderRow, 'weight_grams' | 'deal_saving' | 'staff_discount' | 'staff_discount_terms'>;
}

/** What is left out stays. */
export interface LineChanges {
  /** All the goods that the order is to hold. */
  items?: PricedItem[];
  /** All its services and free lines. */
  extras?: Extra[];
  /** Null takes it away. */
  discount?: StaffDiscount | null;
  delivery?: DeliveryChange;
}

export function viewerOfOrder(order: Order): Viewer {
  const { language, currency, tier, price_group: group } = order;
  return { language, currency, tier, group, country: order.delivery_address.country };
}

export function copyLine({ id, order_id, revision, ...line }: OrderLine): NewOrderLine {
  return line;
}

function withQuantity(line: OrderLine, quantity: number): NewOrderLine {
  if (quantity === line.quantity) return copyLine(line);
  // Staff may leave the step, to send what was really cut, but a piece stays whole.
  if (!fitsUnit(quantity, line.sold_by)) throw invalid('items', 'order-life.items');
  return { ...copyLine(line), quantity, points: promisedPoints(line.euro_price, quantity) };
}

/** Products new to the order come at today's prices, taxed as the rest of it. */
async function freezeAdded(shop: Shop, order: Order, items: WantedLine[]): Promise<NewOrderLine[]> {
  if (items.length === 0) return [];
  const quote = await quoteCart(shop, viewerOfOrder(order), { ...emptyCart(), items });
  if (quote.items.length < items.length) throw invalid('not_for_sale', 'order-life.notForSale');
  refuseAnyOffStep(quote, items);
  const tax = taxOfOrder(order);
  if (order.paid_by_gift_card > 0 && quote.items.some((item) => item.offer.isGiftCard)) {
    throw invalid('gift_card', 'gift-cards.fault.buysCard');
  }
  const lines = await freezeLines(shop, quote);
  return quote.items.flatMap(({ key, offer, options }) =>
    lines
      .filter((line) => line.kind === 'goods' && orderLineKey(line) === key)
      .map((line) => ({
        ...line,
        unit_price: chargedPrice(
          shop.settings,
          tax,
          offer.vatClass,
          offer.price.amount + surchargeOf(options),
        ),
        vat_rate: offer.isGiftCard ? null : chargedVatRate(shop.settings, tax, offer.vatClass),
      })),
  );
}

function hasVoucherShare(line: NewOrderLine): boolean {
  return line.discount > line.deal_saving + line.staff_discount;
}

/** Null when the voucher covers everything. Its dates, limits and minimum are not judged again. */
async function findCovered(shop: Shop, order: Order, offers: Offer[]): Promise<Set<number> | null> {
  const voucher = order.voucher_id === null ? undefined : await findVoucher(shop, order.voucher_id);
  if (!voucher || !order.voucher_terms) return null;
  const { category_ids, product_ids } = order.voucher_terms;
  const unlimited = { active: true, account_id: null, date_to: null, max_uses: null };
  const { applied } = await judgeVoucher(
    shop,
    {
      ...voucher,
      ...unlimited,
      type: VOUCHER_TYPE.amount,
      amount_from: 0,
      category_ids,
      product_ids,
    },
    { viewer: viewerOfOrder(order), offers, subtotal: 0, isShipped: true },
  );
  if (applied?.coveredIds === null) return null;
  const discounted = order.lines.filter(hasVoucherShare).map((line) => line.product_id);
  return new Set([...(applied?.coveredIds ?? []), ...discounted.filter(isPresent)]);
}

/** Free shipping pays for whichever carrier the order has, but never for the fee of its payment. */
async function discountOf(shop: Shop, order: Order, sent: OrderRow): Promise<Discount | undefined> {
  if (order.voucher_terms || order.voucher_id === null) return order.voucher_terms?.discount;
  const isWaived =
    order.lines.some((line) => line.kind === 'shipping' && line.discount > 0) ||
    (await findVoucher(shop, order.voucher_id))?.type === VOUCHER_TYPE.shipping;
  return isWaived ? { kind: 'shipping', amount: postageOf(sent) } : undefined;
}

type Priceable = PriceableLine & { line: NewOrderLine };

function linesOf(order: OrderRow, priced: PricedPurchase<Priceable>): NewOrderLine[] {
  const t = translator(order.language);
  const lines = priced.lines.map(({ line, discount, dealSaving, staffDiscount }) => ({
    ...line,
    discount,
    deal_saving: dealSaving,
    staff_discount: staffDiscount,
  }));
  const name = order.company === null ? '' : shippingLineName(t, order.company, order.company_name);
  return withCharges(t, lines, priced, name);
}

function weigh({ settings }: Shop, goods: NewOrderLine[], offers: Offer[]): number {
  const usual = Math.round(settings['shipping.default_weight_kg'] * 1000);
  const gramsOf = (line: NewOrderLine): number =>
    offers.find((offer) => offer.id === line.product_id)?.weightGrams ?? usual;
  return sum(goods.map((line) => (line.is_download ? 0 : amountOf(gramsOf(line), line.quantity))));
}

/** A line in which only the wording of a text is put right keeps its price. */
function retyped(line: NewOrderLine, dropped: OrderLine[]): NewOrderLine {
  const choicesOf = ({ product_id, options }: NewOrderLine): string =>
    JSON.stringify([product_id, options.map(({ id, choiceId }) => [id, choiceId])]);
  const former = dropped.find((each) => choicesOf(each) === choicesOf(line));
  if (!former) return line;
  const options = former.options.map((option, index) =>
    isTyped(option) ? { ...option, value: line.options[index]?.value ?? '' } : option,
  );
  return { ...withQuantity(former, line.quantity), options };
}

async function reviseGoods(shop: Shop, order: Order, items: WantedLine[]): Promise<NewOrderLine[]> {
  const kept: NewOrderLine[] = [];
  const added: WantedLine[] = [];
  const goods = order.lines.filter((line) => line.kind === 'goods');
  const unclaimed = indexBy(goods, orderLineKey);
  for (const item of items) {
    const line = unclaimed.get(lineKey(item));
    unclaimed.delete(lineKey(item));
    if (line) kept.push(withQuantity(line, item.quantity));
    else added.push(item);
  }
  const fresh = await freezeAdded(shop, order, added);
  return [...kept, ...fresh.map((line) => retyped(line, [...unclaimed.values()]))];
}

async function priceablesOf(
  shop: Shop,
  order: Order,
  lines: NewOrderLine[],
  offers: Offer[],
): Promise<Priceable[]> {
  const covered = await findCovered(shop, order, offers);
  const coupons = await findCouponIds(shop, offers);
  return lines.map((line) => {
    // A line that the order has discounted keeps its share, whatever its product is today.
    const keepsValue =
      isGiftCardLine(line) || (!hasVoucherShare(line) && coupons.has(line.product_id ?? 0));
    return {
      line,
      unitPrice: line.unit_price,
      quantity: line.quantity,
      vatRate: line.vat_rate,
      isGoods: line.kind === 'goods',
      dealId: line.deal_id,
      keepsValue,
      isDiscountable: !keepsValue && (covered === null || covered.has(line.product_id ?? 0)),
    };
  });
}

async function reviseContents(
  shop: Shop,
  order: Order,
  { items, extras }: LineChanges,
): Promise<{ lines: Priceable[]; weight: number }> {
  const held = (kind: LineKind): NewOrderLine[] =>
    order.lines.filter((line) => line.kind === kind).map(copyLine);
  const ids = (items?.map(({ id }) => id) ?? order.lines.map((line) => line.product_id)).filter(
    isPresent,
  );
  const offers = await loadOffers(shop, viewerOfOrder(order), ids);
  let goods = held('goods');
  if (items) {
    const repriced = reviseBreaks(shop, order, await reviseGoods(shop, order, items));
    goods = await withOrderDeals(
      shop,
      order,
      withTypedPrices(shop, order, repriced, items),
      offers,
    );
  }
  const services = extras?.map((extra) => extraLine(shop, order, extra)) ?? held('service');
  return {
    lines: await priceablesOf(shop, order, [...goods, ...services, ...held('gift')], offers),
    weight: items ? weigh(shop, goods, offers) : order.weight_grams,
  };
}

/** The order's lines and totals after these changes. Whatever they do not name keeps its price. */
export async function reviseLines(
  shop: Shop,
  order: Order,
  changes: LineChanges,
): Promise<RevisedLines> {
  const { lines, weight: weight_grams } = await reviseContents(shop, order, changes);
  const { currency } = order;
  // A carrier's price goes by what the order holds after the change.
  const { subtotal } = pricePurchase({ currency, lines, shipping: 0, isAligned: false });
  const sent = changes.delivery
    ? await reviseDelivery(shop, { ...order, subtotal, weight_grams }, changes.delivery)
    : order;
  const terms = changes.discount === undefined ? order.staff_discount_terms : changes.discount;
  const priced = pricePurchase({
    currency,
    lines,
    shipping: sent.shipping,
    discount: await discountOf(shop, order, sent),
    staffDiscount: terms ?? undefined,
    isAligned: sent.is_aligned,
    paidBeforeCash: isCash(sent.payment) ? order.paid - order.refunded - order.refund_due : 0,
  });
  const staff_discount = sum(priced.lines.map((line) => line.staffDiscount));
  if (changes.discount?.kind === 'amount' && changes.discount.amount > staff_discount) {
    throw invalidFields({ discount: 'order-life.discountTooBig' });
  }
  const { discount, alignment, total, vat, dealSaving: deal_saving } = priced;
  return {
    lines: linesOf(sent, priced),
    columns: {
      ...deliveryColumnsOf(sent),
      ...{ subtotal, discount, alignment, total, vat, deal_saving, weight_grams, staff_discount },
      staff_discount_terms: terms,
    },
  };
}
