import { isGiftCardLine } from '../../common/gift-cards';
import { amountOf } from '../../common/quantities';
import { amountDue } from '../orders';
import { type Payment, isFromGiftCard } from '../payments';
import { quantityLeft } from '../pricing';
import { type Findings, sumOf } from './findings';
import type { OrderFile } from './order-file';

/** The order's ledger against the card's, and the cards that it bought against its lines. */
export function judgeGiftCards(file: OrderFile, findings: Findings): void {
  const { order, payments, cardEntries, creditLines } = file;
  const onOrder = (kind: Payment['kind']): number =>
    sumOf(payments.filter(isFromGiftCard), (row) => (row.kind === kind ? row.amount : 0));
  const onCard = (kind: string): number =>
    sumOf(cardEntries, (entry) => (entry.kind === kind ? Math.abs(entry.order_amount) : 0));
  findings.compareMoney('cardPaid', onOrder('receipt'), onCard('payment'));
  findings.compareMoney('cardShare', order.paid_by_gift_card, onOrder('receipt'));
  findings.compareMoney('cardRefunded', onOrder('refund'), onCard('refund'));

  const paidLines = order.paid_at === null ? [] : order.lines.filter(isGiftCardLine);
  const due = sumOf(paidLines, (line) =>
    amountOf(line.unit_price, quantityLeft(line, creditLines)),
  );
  const issued = sumOf(file.giftCards, (card) => card.amount);
  findings.compareMoney('cardsBought', issued, amountDue(order) > 0 ? Math.min(issued, due) : due);
}
