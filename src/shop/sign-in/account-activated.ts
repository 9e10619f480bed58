import { found } from '../../common/refusal';
import { findActiveAccount } from '../customers';
import { grantRegistrationPoints } from '../loyalty';
import { adoptGuestOrders } from '../orders';
import type { Shop } from '../shop';
import { afterOrderChanged } from '../order-life';

/** Runs once for an account, in the transaction that makes it active. */
export async function afterAccountActivated(shop: Shop, accountId: number): Promise<void> {
  const account = found(await findActiveAccount(shop, accountId));
  for (const orderId of await adoptGuestOrders(shop, account))
    await afterOrderChanged(shop, orderId);
  await grantRegistrationPoints(shop, accountId);
}
