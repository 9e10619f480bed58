import type { Shop } from '../shop';

/** Gives an account the guest orders of its address, which its owner must have confirmed. */
export async function adoptGuestOrders(
  { db }: Shop,
  account: { id: number; email: string },
): Promise<void> {
  await db('orders')
    .where({ email: account.email, account_id: null })
    .update({ account_id: account.id });
}
