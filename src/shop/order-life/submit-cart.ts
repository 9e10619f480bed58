import type { OrderSource } from '../../common/campaigns';
import { isDigitalContent } from '../../common/gift-cards';
import type { Minor } from '../../common/money';
import { Refusal, conflict, invalid, invalidFields } from '../../common/refusal';
import { sha256 } from '../../platform/tokens';
import {
  type Cart,
  type Quote,
  type Shopper,
  deleteCart,
  findCart,
  hasShortage,
  missingChoice,
  quoteCart,
} from '../cart';
import { type Buyer, type Order, findOrder } from '../orders';
import { type Shop, transact } from '../shop';
import { placeOrder } from './place-order';

export interface Submission {
  sessionId: string;
  /** Names this attempt, so that a repeat finds its order even after a new cart was begun. */
  key?: string;
  /** The fingerprint of the quote on the page that was submitted. */
  seen?: string;
  expectedTotal?: Minor;
  source?: OrderSource;
}

function keyOf({ sessionId, key }: Submission): string | null {
  return key ? sha256(`${sessionId} ${key}`) : null;
}

/** False for another tab or device that submitted the same cart, and was given its order. */
export function isPlacedBy(order: Order, submission: Submission): boolean {
  return order.submission_key === keyOf(submission);
}

/** The order that this session has already made of the same submission. */
export async function findSubmitted(
  shop: Shop,
  shopper: Shopper,
  submission: Submission,
): Promise<Order | undefined> {
  const key = keyOf(submission);
  const byKey = key ? await findOrder(shop, { submission_key: key }) : undefined;
  if (byKey || !shopper.cartId || (await findCart(shop, shopper))) return byKey;
  return findOrder(shop, { cart_id: shopper.cartId });
}

function hasChanged(cart: Cart, quote: Quote, { seen, expectedTotal }: Submission): boolean {
  if (quote.lapses.length > 0) return true;
  if (seen) return seen !== quote.fingerprint;
  if (expectedTotal !== undefined && expectedTotal !== quote.priced.total) return true;
  // The total does not tell whether a gift card still pays as much of it.
  if (expectedTotal !== undefined && !quote.giftCard) return false;
  return cart.seen !== null && cart.seen !== quote.fingerprint;
}

function checkOrderable(cart: Cart, quote: Quote, buyer: Buyer, submission: Submission): void {
  if (hasShortage(quote)) throw conflict('stock_excess', 'cart.stockExcess');
  if (quote.credit?.fault) throw conflict('cart_changed', quote.credit.fault);
  const missing = quote.items.length > 0 ? missingChoice(quote) : undefined;
  if (missing) {
    const phrase = `cart.missing.${missing}`;
    throw new Refusal(422, 'shipping_required', phrase, { [missing]: phrase });
  }
  // Another tab may have moved the cart to another country, and so to other prices and tax.
  const isElsewhere = quote.parcel.country !== buyer.delivery.country;
  if (isElsewhere || hasChanged(cart, quote, submission))
    throw conflict('cart_changed', 'cart.errors.changed');
  // Consumer protection act 108/2024 § 17(10): a download opens early only with express consent.
  const hasDownload = quote.items.some((item) => isDigitalContent(item.offer));
  if (hasDownload && !buyer.digitalConsent)
    throw invalidFields({ consentDigital: 'cart.form.error.digital' });
}

/** Orders the shopper's cart, once: submitting it again returns the same order. */
export async function submitCart(
  shop: Shop,
  shopper: Shopper,
  buyer: Buyer,
  submission: Submission,
): Promise<Order> {
  return transact(shop, async (shop) => {
    // The lock on the cart makes a simultaneous repeat wait here, and then find the order.
    const cart = await findCart(shop, shopper);
    const earlier = await findSubmitted(shop, shopper, submission);
    if (earlier) return earlier;
    if (!cart || cart.items.length === 0) throw invalid('cart_empty', 'cart.errors.empty');

    const quote = await quoteCart(shop, shopper.viewer, cart);
    checkOrderable(cart, quote, buyer, submission);
    await deleteCart(shop, cart.id);
    return placeOrder(shop, quote, buyer, {
      cart_id: cart.id,
      submission_key: keyOf(submission),
      account_id: cart.account_id,
      vat_proof: cart.vat_proof,
      ...submission.source,
    });
  });
}
