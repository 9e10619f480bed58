import { addToAccountFigure } from '../customers';
import type { Shop } from '../shop';

/** Gives an account the guest orders of its confirmed address, and returns their ids. */
export async function adoptGuestOrders(
  shop: Shop,
  account: { id: number; email: string },
): Promise<number[]> {
  const adopted = await shop
    .db('orders')
    .where({ email: account.email, account_id: null })
    .update({ account_id: account.id })
    .returning('id');
  await addToAccountFigure(shop, account.id, 'order_count', adopted.length);
  return adopted.map(({ id }) => id);
}
