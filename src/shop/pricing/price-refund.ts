import { type Minor, type VatTotal, sum } from '../../common/money';
import {
  addQuantities,
  amountOf,
  shareOfAmount,
  subtractQuantities,
  totalQuantity,
} from '../../common/quantities';
import { totalVatByRate } from './price-purchase';

export interface RefundableLine {
  id: number;
  kind: 'goods' | 'service' | 'gift' | 'shipping' | 'alignment';
  quantity: number;
  unit_price: Minor;
  discount: Minor;
}

export interface RefundedLine {
  line_id: number;
  quantity: number;
  amount: Minor;
}

export interface RefundChoice {
  /** Pieces by line id. More than are left counts as all that are left. */
  quantities: Record<number, number>;
  shipping?: boolean;
}

export interface PricedRefund {
  lines: RefundedLine[];
  amount: Minor;
}

export function lineWorth(line: Omit<RefundableLine, 'id' | 'kind'>): Minor {
  return amountOf(line.unit_price, line.quantity) - line.discount;
}

function refundedOf(line: RefundableLine, refunded: readonly RefundedLine[]): RefundedLine {
  const own = refunded.filter((each) => each.line_id === line.id);
  return {
    line_id: line.id,
    quantity: totalQuantity(own),
    amount: sum(own.map((each) => each.amount)),
  };
}

export function quantityLeft(line: RefundableLine, refunded: readonly RefundedLine[]): number {
  return subtractQuantities(line.quantity, refundedOf(line, refunded).quantity);
}

export function chooseEverything(lines: readonly RefundableLine[]): RefundChoice {
  return { quantities: Object.fromEntries(lines.map((line) => [line.id, line.quantity])) };
}

/**
 * The alignment comes back with the last of the money. One that lowered the total comes back
 * sooner where it must, so that refunds never add up to more than the total.
 */
function alignmentDue(line: RefundableLine, worthLeft: Minor): RefundedLine {
  if (worthLeft === 0) return { line_id: line.id, quantity: 1, amount: line.unit_price };
  return { line_id: line.id, quantity: 0, amount: Math.min(0, worthLeft + line.unit_price) };
}

/** Each line's rounded share of all that has come back so far, less what was refunded earlier. */
export function priceRefund(
  lines: readonly RefundableLine[],
  earlier: readonly RefundedLine[],
  choice: RefundChoice,
): PricedRefund {
  const piecesBack = (line: RefundableLine): number =>
    Math.min(
      line.quantity,
      addQuantities(refundedOf(line, earlier).quantity, choice.quantities[line.id] ?? 0),
    );
  const isWithdrawal = lines.every(
    (line) => line.kind !== 'goods' || piecesBack(line) === line.quantity,
  );
  const dueOf = (line: RefundableLine): RefundedLine => {
    const isWhole = line.kind === 'shipping' && (isWithdrawal || choice.shipping);
    const quantity = isWhole ? line.quantity : piecesBack(line);
    const amount = shareOfAmount(lineWorth(line), quantity, line.quantity);
    return { line_id: line.id, quantity, amount };
  };
  const taxed = lines.filter((line) => line.kind !== 'alignment');
  const worthLeft = sum(taxed.map((line) => lineWorth(line) - dueOf(line).amount));

  const refunded = lines
    .map((line) => {
      const due = line.kind === 'alignment' ? alignmentDue(line, worthLeft) : dueOf(line);
      const before = refundedOf(line, earlier);
      return {
        line_id: line.id,
        quantity: subtractQuantities(due.quantity, before.quantity),
        amount: due.amount - before.amount,
      };
    })
    .filter((line) => line.quantity !== 0 || line.amount !== 0);
  return { lines: refunded, amount: sum(refunded.map((line) => line.amount)) };
}

export interface TaxedAmount {
  vat_rate: number | null;
  total: Minor;
}

/** What lies outside the VAT base is left out. */
export function vatTotalsOf(parts: readonly TaxedAmount[]): VatTotal[] {
  return totalVatByRate(
    parts.flatMap(({ vat_rate, total }) =>
      vat_rate === null ? [] : [{ vatRate: vat_rate, amount: total, discount: 0 }],
    ),
  );
}

/** The VAT of all refunds so far less that of the earlier ones, so that parts add up to the whole. */
export function addedVatTotals(
  earlier: readonly TaxedAmount[],
  added: readonly TaxedAmount[],
): VatTotal[] {
  const vatAt = (rate: number, parts: readonly TaxedAmount[]): Minor =>
    vatTotalsOf(parts).find((total) => total.rate === rate)?.vat ?? 0;
  return vatTotalsOf(added).map(({ rate, gross }) => {
    const vat = vatAt(rate, [...earlier, ...added]) - vatAt(rate, earlier);
    return { rate, net: gross - vat, vat, gross };
  });
}
