import { conflict } from '../../common/refusal';
import { lockOrder, recordOrderEvent } from '../orders';
import { lacksAccount, listRefunds, setRefundIban } from '../payments';
import { type Shop, transact } from '../shop';
import { queueOrderMail } from './change-order';

/**
 * The buyer names the account for the refunds that have none. Only staff change one that is set,
 * and the order's address is told, so nobody with the order's link redirects money unseen.
 */
export async function giveRefundAccount(shop: Shop, orderId: number, iban: string): Promise<void> {
  await transact(shop, async (shop) => {
    await lockOrder(shop, orderId);
    const refunds = await listRefunds(shop, orderId);
    const waiting = refunds.filter(lacksAccount);
    if (!waiting[0]) {
      if (refunds.some((refund) => refund.iban === iban)) return;
      throw conflict('no_refund', 'orders.refund.notNeeded');
    }
    for (const { id } of waiting) await setRefundIban(shop, id, iban);
    await recordOrderEvent(shop, orderId, 'refund_account');
    await queueOrderMail(shop, orderId, 'account_saved', waiting[0].id);
  });
}
