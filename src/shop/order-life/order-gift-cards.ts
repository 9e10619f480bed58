import { isGiftCardLine, maskCode } from '../../common/gift-cards';
import { conflict } from '../../common/refusal';
import { queueJob } from '../../platform/jobs';
import { isTouched, settleBoughtCards } from '../gift-cards';
import { type Order, amountDue, listRefundedLines, recordOrderEvent } from '../orders';
import { quantityLeft } from '../pricing';
import type { Shop } from '../shop';

/** One card for each piece that is paid and kept. Only a reversed payment voids a used one. */
export async function syncGiftCards(shop: Shop, order: Order): Promise<void> {
  const lines = order.lines.filter(isGiftCardLine);
  // A correction may have taken the last card off the order.
  if (order.first_paid_at === null || (lines.length === 0 && order.revision === 1)) return;
  const refunded = await listRefundedLines(shop, order.id);
  const paidLines = order.paid_at === null ? [] : lines;
  const { delivered, voided } = await settleBoughtCards(shop, {
    orderId: order.id,
    currency: order.currency,
    amounts: paidLines.flatMap((line) =>
      Array.from({ length: quantityLeft(line, refunded) }, () => line.unit_price),
    ),
    mayIssue: amountDue(order) === 0,
  });
  for (const card of voided) {
    const number = maskCode(card.code);
    if (isTouched(card) && order.paid_at !== null) {
      throw conflict('gift_card_spent', { key: 'gift-cards.notReturnable', values: { number } });
    }
    const details = { number, amount: card.amount - card.balance };
    await recordOrderEvent(shop, order.id, isTouched(card) ? 'card_lost' : 'card_voided', details);
  }
  for (const { id, code, amount } of delivered) {
    await recordOrderEvent(shop, order.id, 'card_issued', { number: maskCode(code), amount });
    await queueJob(shop, 'gift-cards.mail', { cardId: id });
  }
}
