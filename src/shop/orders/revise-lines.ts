import { dayOf } from '../../common/dates';
import { isGiftCardLine } from '../../common/gift-cards';
import { indexBy, isPresent } from '../../common/lists';
import { fitsUnit } from '../../common/measures';
import { sum } from '../../common/money';
import { isTyped } from '../../common/options';
import { amountOf } from '../../common/quantities';
import { invalid } from '../../common/refusal';
import { translator } from '../../platform/translations';
import { emptyCart, quoteCart, refuseAnyOffStep } from '../cart';
import { type Offer, type Viewer, findCouponIds, loadOffers } from '../catalog';
import { type WantedLine, lineKey, orderLineKey, surchargeOf } from '../options';
import {
  type Discount,
  type PriceableLine,
  type PricedPurchase,
  chargedPrice,
  chargedVatRate,
  pricePurchase,
  promisedPoints,
} from '../pricing';
import { VOUCHER_TYPE, findVoucher, judgeVoucher } from '../promotions';
import type { Shop } from '../shop';
import { withOrderDeals } from './deal-terms';
import { freezeLines, withCharges } from './freeze-lines';
import { reviseBreaks } from './revise-breaks';
import type { NewOrderLine, Order, OrderLine, OrderRow } from './types';

type Totals = Pick<OrderRow, 'subtotal' | 'discount' | 'shipping' | 'alignment' | 'total' | 'vat'>;

export interface RevisedLines {
  lines: NewOrderLine[];
  columns: Totals & Pick<OrderRow, 'weight_grams' | 'deal_saving'>;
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
  const tax = {
    regime: order.tax_regime,
    country: order.tax_country,
    day: dayOf(order.created_at),
  };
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
  return line.discount > line.deal_saving;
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

function discountOf(order: Order): Discount | undefined {
  const shipping = order.lines.filter((line) => line.kind === 'shipping');
  const waived = sum(shipping.map((line) => line.discount));
  return waived > 0 ? { kind: 'shipping', amount: waived } : order.voucher_terms?.discount;
}

type Priced = PricedPurchase<PriceableLine & { line: NewOrderLine }>;

function linesOf(order: Order, priced: Priced): NewOrderLine[] {
  const lines = priced.lines.map(({ line, discount, dealSaving }) => ({
    ...line,
    discount,
    deal_saving: dealSaving,
  }));
  const name = order.lines.find((line) => line.kind === 'shipping')?.name ?? '';
  return withCharges(translator(order.language), lines, priced, name);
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

/** The order with these goods instead of its own. Prices, services, gifts and shipping stay. */
export async function reviseLines(
  shop: Shop,
  order: Order,
  items: WantedLine[],
): Promise<RevisedLines> {
  const ids = items.map((item) => item.id);
  const offers = await loadOffers(shop, viewerOfOrder(order), ids);
  const repriced = reviseBreaks(shop, order, await reviseGoods(shop, order, items));
  const goods = await withOrderDeals(shop, order, repriced, offers);
  const extras = order.lines.filter(({ kind }) => kind === 'service' || kind === 'gift');
  const covered = await findCovered(shop, order, offers);
  const coupons = await findCouponIds(shop, offers);
  // A line that the order has discounted keeps its share, whatever its product is today.
  const isBarred = (line: NewOrderLine): boolean =>
    isGiftCardLine(line) || (!hasVoucherShare(line) && coupons.has(line.product_id ?? 0));
  const priced = pricePurchase({
    currency: order.currency,
    lines: [...goods, ...extras.map(copyLine)].map((line) => ({
      line,
      unitPrice: line.unit_price,
      quantity: line.quantity,
      vatRate: line.vat_rate,
      isGoods: line.kind === 'goods',
      dealId: line.deal_id,
      isDiscountable: !isBarred(line) && (covered === null || covered.has(line.product_id ?? 0)),
    })),
    shipping: order.shipping,
    discount: discountOf(order),
    isAligned: order.is_aligned,
  });
  const { subtotal, discount, shipping, alignment, total, vat, dealSaving: deal_saving } = priced;
  const weight_grams = weigh(shop, goods, offers);
  return {
    lines: linesOf(order, priced),
    columns: { subtotal, discount, shipping, alignment, total, vat, deal_saving, weight_grams },
  };
}
