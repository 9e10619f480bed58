import { PAYMENT } from '../../common/delivery';
import { invalidFields } from '../../common/refusal';
import type { Order } from '../orders';

/** Refuses an order without an e-mail if something of it reaches its buyer only by mail. */
export function checkReachable({ email, payment, lines }: Order): void {
  if (email) return;
  if (lines.some((line) => line.is_download)) {
    throw invalidFields({ email: 'admin-orders.phone.needsEmail' });
  }
  if (payment === PAYMENT.invoice)
    throw invalidFields({ email: 'admin-orders.phone.billedByEmail' });
}
