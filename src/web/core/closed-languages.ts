import { AFTER_SALES_PATHS } from '../../common/after-sales';
import { localPath } from '../../common/markets';
import { NEWSLETTER_PATHS } from '../../common/newsletter';
import { PATHS, ownPath } from '../../common/paths';
import { withFilterCurrency } from '../../common/price-filter-address';
import { mainLanguage } from '../../shop/settings';
import { redirectOldAddress } from '../redirects/missing-page';
import { type Reply, redirect, withStatus } from './reply';
import type { Route } from './route';
import { type Visit, isCall } from './visit';

/** Mails link to these in their own language, and gateways and social sign-in return to them. */
const ALWAYS_OPEN = [
  PATHS.tracker,
  AFTER_SALES_PATHS.withdrawals,
  AFTER_SALES_PATHS.claims,
  NEWSLETTER_PATHS.confirm,
  NEWSLETTER_PATHS.subscription,
  NEWSLETTER_PATHS.reminders,
  '/payment',
  '/pdf',
  '/connect',
];

/** Of the calls only these sell, and programs that use the others may not follow a redirect. */
const SELLING_CALLS = '/api/cart';

function staysOpen(visit: Visit, route: Route): boolean {
  const isUnder = (start: string): boolean => `${visit.path}/`.startsWith(`${start}/`);
  if (route.isAnonymous || route.isCallback || isUnder(PATHS.admin)) return true;
  return isCall(visit) ? !isUnder(SELLING_CALLS) : ALWAYS_OPEN.some(isUnder);
}

/** For a visit in a switched-off language. The redirect is temporary, as the switch may be. */
export async function leaveClosedLanguage(visit: Visit, route: Route): Promise<Reply | undefined> {
  if (staysOpen(visit, route)) return undefined;
  const language = mainLanguage(visit.shop.settings);
  // Checked, since `/cs//host` names another site once it has lost its prefix.
  const url = withFilterCurrency(ownPath(visit.url) ?? '/', visit.language, language);
  const moved = redirect(localPath(language, url));
  if (route.method !== 'GET') return withStatus(moved, 307);
  // A former shop's address is stored with its prefix, and would not be known without it.
  return (await redirectOldAddress(visit)) ?? withStatus(moved, 302);
}
