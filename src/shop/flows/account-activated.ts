import { found } from '../../common/refusal';
import { findActiveAccount } from '../customers';
import { welcomeToLoyalty } from '../loyalty';
import { adoptGuestOrders } from '../orders';
import type { Shop } from '../shop';

/** Runs once for an account, in the transaction that makes it active. */
export async function afterAccountActivated(shop: Shop, accountId: number): Promise<void> {
  await adoptGuestOrders(shop, found(await findActiveAccount(shop, accountId)));
  await welcomeToLoyalty(shop, accountId);
}
