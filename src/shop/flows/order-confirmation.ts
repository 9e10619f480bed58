import type { Shop } from '../shop';
import { sendOrderMail } from './order-mails';

export function sendOrderConfirmation(shop: Shop, { orderId }: { orderId: number }): Promise<void> {
  return sendOrderMail(shop, { orderId, kind: 'placed' });
}
