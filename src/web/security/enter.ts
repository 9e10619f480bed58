import { PATHS, ownPath } from '../../common/paths';
import type { Intent } from '../../common/security';
import { mergeCarts } from '../../shop/cart';
import { requestRole } from '../../shop/customers';
import type { Visit } from '../core/visit';

export async function enter(visit: Visit, accountId: number, intent: Intent = {}): Promise<string> {
  const { shop, session } = visit;
  const { cartId } = session.content;
  if (cartId) await mergeCarts(shop, cartId, accountId);
  await requestRole(shop, accountId, intent.type);
  await session.renew({ accountId, signedInAt: shop.clock.now() });
  return ownPath(intent.r) ?? visit.href(PATHS.account);
}
