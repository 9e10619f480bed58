import { PAYMENT } from '../../common/delivery';
import { queueJob } from '../../platform/jobs';
import { listInvoices } from '../invoices';
import { type Order, listRefundedLines } from '../orders';
import { quantityLeft } from '../pricing';
import type { Shop } from '../shop';
import { type Credit, unwindOrder } from './credit-order';

/**
 * A credit note to an open invoice returns no money, so no refund's mail brings it. An order of
 * which nothing is left and nothing was paid would otherwise wait for its payment for ever.
 */
export async function afterDebtLowered(shop: Shop, order: Order, credit: Credit): Promise<Order> {
  if (order.payment !== PAYMENT.invoice) return order;
  const documents = await listInvoices(shop, [order.id]);
  const numbers = documents
    .filter(({ reason }) => reason === 'refund')
    .slice(-1)
    .map(({ number }) => number);
  await queueJob(shop, 'orders.mail', { orderId: order.id, kind: 'credited', numbers });
  const refunded = await listRefundedLines(shop, order.id);
  const keepsGoods = order.lines.some(
    (line) => line.kind === 'goods' && quantityLeft(line, refunded) > 0,
  );
  if (keepsGoods || order.paid > 0 || order.credited < order.total) return order;
  // Lines that cost nothing, such as a gift, are still to be taken back.
  return unwindOrder(shop, order, { ...credit, key: `${credit.key} rest` });
}
