import { type Shop, transact } from '../shop';
import type { Order } from './types';

class Rehearsed extends Error {
  constructor(readonly order: Order) {
    super('A rehearsal is always rolled back');
  }
}

/** Runs a change and takes it back, so that a preview cannot differ from the real thing. */
export async function rehearse(shop: Shop, change: (shop: Shop) => Promise<Order>): Promise<Order> {
  try {
    return await transact(shop, async (shop) => {
      throw new Rehearsed(await change(shop));
    });
  } catch (error) {
    if (error instanceof Rehearsed) return error.order;
    throw error;
  }
}
