import { isGiftCardLine } from '../../common/gift-cards';
import { unique } from '../../common/lists';
import { amountOf, shareOfAmount, totalQuantity } from '../../common/quantities';
import type { LineKind, OrderLine } from '../orders';
import { lineWorth, vatTotalsOf } from '../pricing';
import { type Findings, sumOf } from './findings';
import type { OrderFile } from './order-file';

function priceOf(lines: OrderLine[], ...kinds: LineKind[]): number {
  return sumOf(lines, (line) =>
    kinds.includes(line.kind) ? amountOf(line.unit_price, line.quantity) : 0,
  );
}

function isSound(line: OrderLine): boolean {
  if (line.kind === 'alignment') return line.vat_rate === null && line.discount === 0;
  if (isGiftCardLine(line)) return line.quantity > 0 && line.discount === 0 && !line.vat_class;
  return (
    line.quantity > 0 &&
    line.discount >= line.deal_saving + line.staff_discount &&
    lineWorth(line) >= 0 &&
    line.vat_rate !== null
  );
}

export function judgeSums({ order, allLines }: OrderFile, findings: Findings): void {
  const { lines } = order;
  const taxed = lines.map((line) => ({ vat_rate: line.vat_rate, total: lineWorth(line) }));
  const saving = sumOf(lines, (line) => line.deal_saving);
  const expected = {
    deal_saving: saving,
    subtotal: priceOf(lines, 'goods', 'service', 'gift') - saving,
    discount: sumOf(lines, (line) => line.discount) - saving,
    shipping: priceOf(lines, 'shipping'),
    alignment: priceOf(lines, 'alignment'),
    total: sumOf(lines, lineWorth),
    vat: sumOf(vatTotalsOf(taxed), (total) => total.vat),
  };
  for (const name of Object.keys(expected) as (keyof typeof expected)[]) {
    findings.compareMoney(name, order[name], expected[name]);
  }
  for (const line of lines) findings.about(line.name).require('line', isSound(line));

  const revisions = unique(allLines.map((line) => line.revision));
  const areKnown = revisions.every((revision) => revision >= 1 && revision <= order.revision);
  findings.require('revisions', areKnown && revisions.length === order.revision);
}

/** A cancelled order keeps only its spent coupons and gift cards, and with them its rounding. */
function worthKept({ order, coupons, giftCards, creditLines }: OrderFile): number {
  if (coupons.length + giftCards.length === 0) return 0;
  const holdsCoupon = ({ product_id, parts }: OrderLine): boolean =>
    coupons.some(({ product_id: id }) => id === product_id || parts.some((part) => part.id === id));
  const creditOf = (line: OrderLine): number =>
    sumOf(creditLines, (part) => (part.line_id === line.id ? part.amount : 0));
  const kept = order.lines.filter(
    (line) =>
      line.kind === 'alignment' ||
      isGiftCardLine(line) ||
      (line.kind === 'goods' && holdsCoupon(line)),
  );
  return sumOf(kept, (line) => lineWorth(line) - creditOf(line));
}

export function judgeCredits(file: OrderFile, findings: Findings): void {
  const { order, credits, creditLines } = file;
  const credited = sumOf(credits, (credit) => credit.amount);
  findings.compareMoney('credited', order.credited, credited);
  if (order.state === 'cancelled') {
    findings.compareMoney('cancelled', credited, order.total - worthKept(file));
  }
  for (const { id, amount } of credits) {
    const ofLines = sumOf(creditLines, (part) => (part.credit_id === id ? part.amount : 0));
    findings.compareMoney('credit', amount, ofLines);
  }
  for (const line of order.lines) {
    const parts = creditLines.filter((part) => part.line_id === line.id);
    if (parts.length === 0 || line.kind === 'alignment') continue;
    const pieces = totalQuantity(parts);
    const share = shareOfAmount(lineWorth(line), pieces, line.quantity);
    const isFair = pieces <= line.quantity && sumOf(parts, (part) => part.amount) === share;
    findings.about(line.name).require('creditLine', isFair);
  }
}
