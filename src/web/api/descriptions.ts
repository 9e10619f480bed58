import type { Route } from '../core/route';
import { ACCOUNT_CALLS } from './calls/customers';
import { AFTER_SALES_CALLS } from './calls/after-sales';
import { CART_CALLS } from './calls/cart';
import { CATALOG_CALLS } from './calls/catalog';
import { COMMUNITY_CALLS } from './calls/community';
import { CONTENT_CALLS } from './calls/content';
import { FAVORITE_CALLS } from './calls/favorites';
import { GUIDE_CALLS } from './calls/guides';
import { LOYALTY_CALLS } from './calls/loyalty';
import { ORDER_CALLS } from './calls/orders';
import { PICKUP_CALLS } from './calls/shipping';
import { SECURITY_CALLS } from './calls/sign-in';
import { SELLER_CALLS } from './calls/sellers';
import { SYSTEM_CALLS } from './calls/system';
import type { CallDescription, CallDescriptions } from './description';

const BY_TAG: Record<string, CallDescriptions> = {
  Catalogue: CATALOG_CALLS,
  Guides: GUIDE_CALLS,
  Content: CONTENT_CALLS,
  Cart: CART_CALLS,
  Pickup: PICKUP_CALLS,
  Orders: ORDER_CALLS,
  'After sales': AFTER_SALES_CALLS,
  Security: SECURITY_CALLS,
  Account: ACCOUNT_CALLS,
  Favourites: FAVORITE_CALLS,
  Loyalty: LOYALTY_CALLS,
  Sellers: SELLER_CALLS,
  Community: COMMUNITY_CALLS,
  System: SYSTEM_CALLS,
};

export const TAGS = Object.keys(BY_TAG);

type TaggedCall = CallDescription & { tag: string };

function entriesOf(tag: string, calls: CallDescriptions): [string, TaggedCall][] {
  return Object.entries(calls).flatMap(([key, call]) => {
    const [methods = '', path] = key.split(' ');
    return methods
      .split('|')
      .map((method): [string, TaggedCall] => [`${method} ${path}`, { ...call, tag }]);
  });
}

/** By the name that `callName` gives. */
export const DESCRIPTIONS = new Map(
  Object.entries(BY_TAG).flatMap(([tag, calls]) => entriesOf(tag, calls)),
);

export function callName({ method, path }: Route): string {
  return `${method} ${path}`;
}
