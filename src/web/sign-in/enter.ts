import { type Language, localPath } from '../../common/markets';
import { PATHS, ownPath } from '../../common/paths';
import { found } from '../../common/refusal';
import { STAFF_ROLES, hasAnyRole } from '../../common/roles';
import type { Intent } from '../../common/security';
import { mergeCarts } from '../../shop/cart';
import { findActiveAccount, requestRole } from '../../shop/customers';
import { joinIdentity } from '../../shop/sign-in';
import { findSecondFactor } from '../../shop/staff';
import type { Visit } from '../core/visit';
import { rememberBrowser } from './known-browser';
import { pendingOf } from './pending';
import { SECOND_FACTOR_PATH, awaitCode } from './second-factor-wait';

/** Signs in a visitor who has given every proof that the account needs. */
export async function openSession(visit: Visit, accountId: number, intent: Intent): Promise<void> {
  const { shop, session } = visit;
  const account = found(await findActiveAccount(shop, accountId));
  const { join } = pendingOf(visit);
  if (join?.email === account.email) await joinIdentity(shop, accountId, join);
  await requestRole(shop, accountId, intent.type);
  const cartId = await mergeCarts(shop, session.content.cartId, accountId);
  const { source } = session.content;
  await session.renew({ accountId, cartId, source, signedInAt: shop.clock.now() });
  await rememberBrowser(visit, account.email);
  shop.log.info({ account: accountId }, 'signed in');
}

/**
 * Signs in a visitor who has proved that the account is theirs, or asks for their second factor
 * first, and says where to go next. Every way in ends here: a password, a mailed link, Google and
 * Facebook.
 */
export async function enter(
  visit: Visit,
  accountId: number,
  intent: Intent = {},
  language: Language = visit.language,
): Promise<string> {
  const { roles } = found(await findActiveAccount(visit.shop, accountId));
  const isStaff = hasAnyRole(roles, STAFF_ROLES);
  const target = ownPath(intent.r) ?? localPath(language, isStaff ? PATHS.admin : PATHS.account);
  if (isStaff && (await findSecondFactor(visit.shop, accountId))?.isConfirmed) {
    await awaitCode(visit, { accountId, target, type: intent.type });
    return localPath(language, SECOND_FACTOR_PATH);
  }
  await openSession(visit, accountId, intent);
  return target;
}
