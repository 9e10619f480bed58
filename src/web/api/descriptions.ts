import type { z } from 'zod';
import { CART_CALLS } from '../cart/answers';
import { CATALOG_CALLS } from '../catalog/answers';
import { AFTER_SALES_CALLS } from '../claims/answers';
import { COMMUNITY_CALLS } from '../community/answers';
import { COMPANY_CALLS } from '../companies/answers';
import { CONTENT_CALLS } from '../content/answers';
import type { Route } from '../core/route';
import { ACCOUNT_CALLS } from '../customers/answers';
import { FAVORITE_CALLS } from '../favorites/answers';
import { GIFT_CARD_CALLS } from '../gift-cards/answers';
import { GUIDE_CALLS } from '../guides/answers';
import { TOKEN_CALLS } from '../integrations/answers';
import { PRODUCT_CALLS, STOCK_CALLS } from '../integrations/catalog-answers';
import { CUSTOMER_CALLS } from '../integrations/customer-answers';
import { INVOICE_CALLS } from '../integrations/invoice-answers';
import { API_ORDER_CALLS } from '../integrations/order-answers';
import { VOUCHER_CALLS } from '../integrations/voucher-answers';
import { LOYALTY_CALLS } from '../loyalty/answers';
import { NEWSLETTER_CALLS } from '../newsletter/answers';
import { OLD_ORDER_CALLS } from '../old-orders/answers';
import { ORDER_CALLS } from '../orders/answers';
import { PAYMENT_CALLS } from '../payments/answers';
import { REVIEW_CALLS } from '../reviews/answers';
import { SEARCH_CALLS } from '../search/answers';
import { SELLER_CALLS } from '../sellers/answers';
import { PICKUP_CALLS } from '../shipping/answers';
import { SECURITY_CALLS } from '../sign-in/answers';
import { STREAM_CALLS } from '../streams/answers';
import { SYSTEM_CALLS } from '../system/answers';
import { WATCHDOG_CALLS } from '../watchdog/answers';
import { WEBHOOK_CALLS } from '../webhooks/answers';
import type { CallDescription, CallDescriptions } from './description';

const BY_TAG = {
  Catalogue: { ...CATALOG_CALLS, ...SEARCH_CALLS, ...REVIEW_CALLS },
  Guides: GUIDE_CALLS,
  Content: CONTENT_CALLS,
  Cart: { ...CART_CALLS, ...GIFT_CARD_CALLS, ...COMPANY_CALLS },
  Pickup: PICKUP_CALLS,
  Orders: { ...ORDER_CALLS, ...OLD_ORDER_CALLS, ...PAYMENT_CALLS },
  'After sales': AFTER_SALES_CALLS,
  Security: SECURITY_CALLS,
  Account: ACCOUNT_CALLS,
  Favourites: FAVORITE_CALLS,
  Loyalty: LOYALTY_CALLS,
  Sellers: SELLER_CALLS,
  Community: { ...COMMUNITY_CALLS, ...WATCHDOG_CALLS, ...NEWSLETTER_CALLS, ...STREAM_CALLS },
  System: SYSTEM_CALLS,
  'Admin token': TOKEN_CALLS,
  'Admin webhooks': WEBHOOK_CALLS,
  'Admin products': PRODUCT_CALLS,
  'Admin stock': STOCK_CALLS,
  'Admin orders': API_ORDER_CALLS,
  'Admin customers': CUSTOMER_CALLS,
  'Admin invoices': INVOICE_CALLS,
  'Admin vouchers': VOUCHER_CALLS,
};

type Names<Key> = Key extends `GET|POST ${infer Path}` ? `${'GET' | 'POST'} ${Path}` : Key;
type JsonOf<Call> = Call extends { answer: z.ZodType<infer Json> } ? Json : unknown;
type Rows<Calls> = {
  [Key in keyof Calls]: { name: Names<Key>; json: JsonOf<Calls[Key]> };
}[keyof Calls];
type Tag = keyof typeof BY_TAG;
type Row = { [Each in Tag]: Rows<(typeof BY_TAG)[Each]> }[Tag];

/** What each call answers, by a name such as `GET /api/cart`. */
export type Answers = { [Each in Row as Each['name']]: Each['json'] };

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
