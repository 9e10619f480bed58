import { unique } from '../../common/lists';
import {
  type Currency,
  type Minor,
  type VatTotal,
  roundToStep,
  scale,
  spread,
  sum,
} from '../../common/money';
import { amountOf } from '../../common/quantities';
import { vatWithin } from './tax';
import { type DealLine, listOpenThrees, shareDealSavings } from './three-for-two';

export interface PriceableLine extends DealLine {
  /** Null for a gift card, which lies outside the VAT base. */
  vatRate: number | null;
  /** Goods decide how shipping is spread over VAT rates; services and gifts do not. */
  isGoods: boolean;
  /** Whether the voucher covers this line. */
  isDiscountable: boolean;
  /** Money's worth, such as a gift card, which not even staff can discount. */
  keepsValue?: boolean;
}

export type Discount =
  | { kind: 'amount'; amount: Minor }
  | { kind: 'percent'; percent: number }
  | { kind: 'shipping'; amount: Minor };

export type StaffDiscount = Exclude<Discount, { kind: 'shipping' }>;

export interface Purchase<Line extends PriceableLine> {
  currency: Currency;
  lines: Line[];
  shipping: Minor;
  discount?: Discount;
  /** Comes off what the voucher leaves of the lines. */
  staffDiscount?: StaffDiscount;
  isAligned: boolean;
  /** Paid already, where the rest is to be paid in cash and so must come to whole coins. */
  paidBeforeCash?: Minor;
}

export interface ShippingShare {
  vatRate: number;
  amount: Minor;
  discount: Minor;
}

export interface PricedPurchase<Line> {
  /** `amount` is before `discount`, which is `dealSaving`, `staffDiscount` and the voucher's share. */
  lines: (Line & { amount: Minor; discount: Minor; dealSaving: Minor; staffDiscount: Minor })[];
  shippingShares: ShippingShare[];
  vatTotals: VatTotal[];
  /** What three for two has taken off. */
  dealSaving: Minor;
  openThrees: { line: Line; missing: number }[];
  /** After three for two, and before the voucher. */
  subtotal: Minor;
  /** The voucher's and the staff's. */
  discount: Minor;
  shipping: Minor;
  isAligned: boolean;
  alignment: Minor;
  total: Minor;
  vat: Minor;
}

export const ALIGNMENT_STEPS: Record<Currency, Minor> = { EUR: 5, CZK: 100 };

function isTaxed<Line extends PriceableLine>(line: Line): line is Line & { vatRate: number } {
  return line.vatRate !== null;
}

function discountOnLines(applicable: Minor, discount: Discount | undefined): Minor {
  if (discount?.kind === 'amount') return Math.min(discount.amount, applicable);
  if (discount?.kind !== 'percent') return 0;
  const basisPoints = Math.round(Math.min(discount.percent, 100) * 100);
  return scale(applicable, basisPoints, 10_000);
}

function shareShipping(purchase: Purchase<PriceableLine>): ShippingShare[] {
  const { shipping, discount } = purchase;
  if (shipping === 0) return [];
  const goods = purchase.lines.filter(isTaxed).filter((line) => line.isGoods);
  const rates = goods.length > 0 ? unique(goods.map((line) => line.vatRate)) : [0];
  const values = rates.map((rate) =>
    sum(
      goods
        .filter((line) => line.vatRate === rate)
        .map((line) => amountOf(line.unitPrice, line.quantity)),
    ),
  );
  const amounts = spread(shipping, values);
  const waived = discount?.kind === 'shipping' ? Math.min(discount.amount, shipping) : 0;
  const discounts = spread(waived, amounts);
  return rates
    .map((vatRate, index) => ({
      vatRate,
      amount: amounts[index] ?? 0,
      discount: discounts[index] ?? 0,
    }))
    .filter((share) => share.amount > 0);
}

/** VAT is taken once from each rate's sum, never line by line. Highest rate first. */
export function totalVatByRate(parts: readonly ShippingShare[]): VatTotal[] {
  const rates = unique(parts.map((part) => part.vatRate)).sort((a, b) => b - a);
  return rates.map((rate) => {
    const ofRate = parts.filter((part) => part.vatRate === rate);
    const gross = sum(ofRate.map((part) => part.amount - part.discount));
    const vat = vatWithin(gross, rate);
    return { rate, net: gross - vat, vat, gross };
  });
}

/** Price act 18/1996 § 3(4): to the nearest coin, and a total above zero never to zero. */
function alignmentOf(total: Minor, currency: Currency, paidBeforeCash: Minor = 0): Minor {
  const step = ALIGNMENT_STEPS[currency];
  const inCoins = total - (paidBeforeCash % step);
  if (inCoins <= 0) return 0;
  return Math.max(roundToStep(inCoins, step), step) - inCoins;
}

/** The one pricing function. Carts, orders and documents all take their figures from it. */
export function pricePurchase<Line extends PriceableLine>(
  purchase: Purchase<Line>,
): PricedPurchase<Line> {
  const savings = shareDealSavings(purchase.lines);
  const afterDeals = purchase.lines.map((line, index) => ({
    ...line,
    amount: amountOf(line.unitPrice, line.quantity),
    dealSaving: savings[index] ?? 0,
  }));
  const applicable = afterDeals.map((line) =>
    line.isDiscountable ? line.amount - line.dealSaving : 0,
  );
  const shares = spread(discountOnLines(sum(applicable), purchase.discount), applicable);
  const afterVoucher = afterDeals.map((line, index) => ({
    ...line,
    discount: line.dealSaving + (shares[index] ?? 0),
  }));
  const left = afterVoucher.map((line) => (line.keepsValue ? 0 : line.amount - line.discount));
  const staffShares = spread(discountOnLines(sum(left), purchase.staffDiscount), left);
  const lines = afterVoucher.map((line, index) => {
    const staffDiscount = staffShares[index] ?? 0;
    return { ...line, staffDiscount, discount: line.discount + staffDiscount };
  });
  const shippingShares = shareShipping(purchase);
  const vatTotals = totalVatByRate([...lines.filter(isTaxed), ...shippingShares]);

  const dealSaving = sum(savings);
  const subtotal = sum(lines.map((line) => line.amount)) - dealSaving;
  const discount = sum([...lines, ...shippingShares].map((part) => part.discount)) - dealSaving;
  const unaligned = subtotal - discount + purchase.shipping;
  const alignment = purchase.isAligned
    ? alignmentOf(unaligned, purchase.currency, purchase.paidBeforeCash)
    : 0;
  return {
    lines,
    shippingShares,
    vatTotals,
    dealSaving,
    openThrees: listOpenThrees(purchase.lines),
    subtotal,
    discount,
    shipping: purchase.shipping,
    isAligned: purchase.isAligned,
    alignment,
    total: unaligned + alignment,
    vat: sum(vatTotals.map((total) => total.vat)),
  };
}
