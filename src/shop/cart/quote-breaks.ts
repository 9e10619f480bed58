import { roundUpTo } from '../../common/measures';
import type { Minor } from '../../common/money';
import { type Offer, type QuantityBreak, priceAt, totalsByProduct } from '../catalog';
import { surchargeOf } from '../options';
import { type Tax, chargedPrice, chargedVatRate, vatWithin } from '../pricing';
import type { Settings } from '../settings';
import type { PriceSteps, QuotedItem } from './types';

interface Line {
  offer: Offer;
  quantity: number;
}

function stepsOf({ price }: Offer, total: number): PriceSteps | null {
  if (price.breaks.length === 0) return null;
  const steps = [{ ...price, from: 0 }, ...price.breaks];
  return {
    steps: steps.map(({ from, amount, euros }) => ({ from, amount, euros })),
    applied: steps.findLastIndex(({ from }) => from <= total),
  };
}

/** Each line's offer at the price that its product's quantity has reached. */
export function applyBreaks<Given extends Line>(
  lines: Given[],
): (Given & Pick<QuotedItem, 'breaks'>)[] {
  const totals = totalsByProduct(lines, (line) => line.offer.id);
  return lines.map((line) => {
    const { offer } = line;
    const total = totals.get(offer.id) ?? 0;
    const price = priceAt(offer.price, total);
    return { ...line, offer: { ...offer, price }, breaks: stepsOf(offer, total) };
  });
}

/** The line's unit price at the next break, unless the stock or a limit puts that out of reach. */
function nextBreakOf(
  settings: Settings,
  tax: Tax,
  { offer, options }: QuotedItem,
): Pick<QuantityBreak, 'from' | 'amount'> | undefined {
  const [next] = offer.price.breaks;
  const most = Math.min(offer.stock ?? Infinity, offer.cartLimit ?? Infinity);
  if (!next || roundUpTo(offer.sold, next.from) > most) return undefined;
  const amount = next.amount + surchargeOf(options);
  return { from: next.from, amount: chargedPrice(settings, tax, offer.vatClass, amount) };
}

/** What the cart says beside a unit price. Where no VAT is charged, that price is the net one. */
export function withPriceNotes(settings: Settings, tax: Tax, item: QuotedItem): QuotedItem {
  const { offer, unitPrice } = item;
  const rate = offer.price.net === null ? 0 : chargedVatRate(settings, tax, offer.vatClass);
  const netOf = (amount: Minor): Minor | undefined =>
    rate > 0 ? amount - vatWithin(amount, rate) : undefined;
  const next = nextBreakOf(settings, tax, item);
  return {
    ...item,
    nextBreak: next && { ...next, net: netOf(next.amount) },
    netPrice: netOf(unitPrice),
  };
}
