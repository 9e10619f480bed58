import { HOUR } from '../../common/dates';
import type { Shopper } from '../../shop/cart';
import type { Visit } from '../core/visit';

export function shopperOf({ viewer, account, session }: Visit): Shopper {
  return { viewer, accountId: account?.id, cartId: session.content.cartId };
}

/** Ties the cart to the session, which this begins. Saving it again extends the cookie's life. */
export async function holdCart({ session, shop }: Visit, cartId: number): Promise<void> {
  const { cartId: held, changedAt = 0 } = session.content;
  if (held !== cartId || shop.clock.now() - changedAt > HOUR) await session.change({ cartId });
}
