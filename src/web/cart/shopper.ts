import { isDeepStrictEqual } from 'node:util';
import { sourceOfQuery } from '../../common/campaigns';
import { HOUR } from '../../common/dates';
import type { Shopper } from '../../shop/cart';
import { type Visit, referringPage } from '../core/visit';

export function shopperOf({ viewer, account, session }: Visit): Shopper {
  return { viewer, accountId: account?.id, cartId: session.content.cartId };
}

/**
 * Ties the cart to the session, which this begins. Saving it again extends the cookie's life.
 * A campaign is taken only from what the request says anyway: to keep one in the browser needs
 * consent (SK 452/2021 § 109(8), CZ 127/2005 § 89(3)).
 */
export async function holdCart(visit: Visit, cartId: number): Promise<void> {
  const { session, shop } = visit;
  const { cartId: held, source: known, changedAt = 0 } = session.content;
  const page = new URL(referringPage(visit), shop.env.baseUrl);
  const carried = held === cartId ? known : undefined;
  const source = sourceOfQuery(page.searchParams) ?? carried;
  const isNew = held !== cartId || !isDeepStrictEqual(source, known);
  if (isNew || shop.clock.now() - changedAt > HOUR) await session.change({ cartId, source });
}
