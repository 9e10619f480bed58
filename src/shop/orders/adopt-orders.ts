import type { Shop } from '../shop';

/** Gives an account the guest orders of its confirmed address, and returns their ids. */
export async function adoptGuestOrders(
  { db }: Shop,
  account: { id: number; email: string },
): Promise<number[]> {
  const adopted = await db('orders')
    .where({ email: account.email, account_id: null })
    .update({ account_id: account.id })
    .returning<{ id: number }[]>('id');
  return adopted.map(({ id }) => id);
}
