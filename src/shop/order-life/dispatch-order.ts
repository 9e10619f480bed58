import { paysLater } from '../../common/delivery';
import { conflict } from '../../common/refusal';
import { cashOnDelivery } from '../dispatch';
import { issueInvoice } from '../invoices';
import {
  type Order,
  amountDue,
  isInvoiced,
  moveOrder,
  recordOrderEvent,
  refuseIfHeld,
  updateOrder,
} from '../orders';
import type { Shop } from '../shop';
import { changeOrder, queueOrderMail } from './change-order';

export interface Dispatch {
  trackingNumber?: string;
  /** Sends goods on account, which are then invoiced at once. */
  allowUnpaid?: boolean;
  /** The carrier had the parcel before its buyer's withdrawal was seen. */
  hasLeft?: boolean;
  staffId?: number;
}

/** For an order that is already sent, it only corrects the tracking number. */
export async function dispatchOrder(
  shop: Shop,
  orderId: number,
  { trackingNumber = '', allowUnpaid = false, hasLeft = false, staffId }: Dispatch = {},
): Promise<Order> {
  return changeOrder(shop, orderId, async (shop, order) => {
    const details = { tracking_number: trackingNumber.trim() || order.tracking_number };
    if (order.company === null) throw conflict('no_parcel', 'order-life.noParcel');
    if (order.sent_at !== null && order.state !== 'cancelled') {
      if (details.tracking_number === order.tracking_number) return undefined;
      await recordOrderEvent(shop, orderId, 'tracking_number', details, staffId);
      return updateOrder(shop, order, details);
    }
    if (!hasLeft) await refuseIfHeld(shop, order);
    const mayBeUnpaid = allowUnpaid || paysLater(order);
    if (amountDue(order) > 0 && !mayBeUnpaid) throw conflict('unpaid', 'order-life.unpaid');

    const sent = await moveOrder(shop, order, 'sent', { staffId, details });
    if (!isInvoiced(order)) await issueInvoice(shop, sent);
    await queueOrderMail(shop, orderId, 'sent');
    return updateOrder(shop, sent, { ...details, cash_to_collect: cashOnDelivery(order) });
  });
}
