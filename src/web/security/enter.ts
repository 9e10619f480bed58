import { PATHS, ownPath } from '../../common/paths';
import { found } from '../../common/refusal';
import type { Intent } from '../../common/security';
import { mergeCarts } from '../../shop/cart';
import { findActiveAccount, joinIdentity, requestRole } from '../../shop/customers';
import type { Visit } from '../core/visit';
import { pendingOf } from './pending';

/**
 * Signs in a visitor who has proved that the account is theirs, and says where to go next. Every
 * way in ends here: a password, a mailed link, Google and Facebook.
 */
export async function enter(visit: Visit, accountId: number, intent: Intent = {}): Promise<string> {
  const { shop, session } = visit;
  const account = found(await findActiveAccount(shop, accountId));
  const { join } = pendingOf(visit);
  if (join?.email === account.email) await joinIdentity(shop, accountId, join);
  await requestRole(shop, accountId, intent.type);
  const cartId = await mergeCarts(shop, session.content.cartId, accountId);
  await session.renew({ accountId, cartId, signedInAt: shop.clock.now() });
  return ownPath(intent.r) ?? visit.href(PATHS.account);
}
