import { isDigitalContent } from '../../common/gift-cards';
import type { Country } from '../../common/markets';
import { conflict, invalid, invalidFields } from '../../common/refusal';
import {
  type Quote,
  emptyCart,
  hasShortage,
  missingChoice,
  quoteCart,
  refuseAnyOffStep,
} from '../cart';
import { type Viewer, viewerOf } from '../catalog';
import type { WantedLine } from '../options';
import { type Order, type OrderContact, findOrder, recordOrderEvent } from '../orders';
import { type Shop, transact } from '../shop';
import { placeOrder } from './place-order';

export interface PhoneChoices {
  country: Country;
  items: WantedLine[];
  company?: number;
  payment?: number;
  point?: string;
  voucherId?: number;
  giftCardId?: number;
}

export interface PhoneOrder extends PhoneChoices {
  contact: OrderContact;
  digitalConsent: boolean;
  /** Made with the form, so that a form sent twice orders once. */
  key: string;
  /** The fingerprint of the quote that was read out to the buyer. */
  seen: string;
  staffId: number;
}

/** At retail prices, in the language and the currency of the buyer's country. */
export function phoneViewer(country: Country): Viewer {
  return viewerOf(country === 'cz' ? 'cs' : 'sk');
}

export async function quotePhoneOrder(shop: Shop, choices: PhoneChoices): Promise<Quote> {
  const quote = await quoteCart(shop, phoneViewer(choices.country), {
    ...emptyCart(),
    items: choices.items,
    company: choices.company ?? null,
    payment: choices.payment ?? null,
    pickup_point_id: choices.point || null,
    voucher_id: choices.voucherId ?? null,
    gift_card_id: choices.giftCardId ?? null,
  });
  refuseAnyOffStep(quote, choices.items);
  return quote;
}

function checkOrderable(quote: Quote, { seen, digitalConsent }: PhoneOrder): void {
  if (quote.items.length === 0) throw invalid('cart_empty', 'cart.errors.empty');
  if (hasShortage(quote)) throw conflict('stock_excess', 'cart.stockExcess');
  const missing = missingChoice(quote);
  if (missing) throw invalidFields({ [missing]: `cart.missing.${missing}` });
  if (seen !== quote.fingerprint) throw conflict('changed', 'admin-orders.preview.changed');
  if (!digitalConsent && quote.items.some((item) => isDigitalContent(item.offer))) {
    throw invalidFields({ consentDigital: 'cart.form.error.digital' });
  }
}

export async function placePhoneOrder(shop: Shop, entry: PhoneOrder): Promise<Order> {
  const origin = { submission_key: `phone ${entry.key}` };
  return transact(shop, async (shop) => {
    // The lock makes a simultaneous repeat wait here, and then find the order.
    await shop.db('accounts').where({ id: entry.staffId }).forUpdate().first('id');
    const earlier = await findOrder(shop, origin);
    if (earlier) return earlier;
    const quote = await quotePhoneOrder(shop, entry);
    checkOrderable(quote, entry);
    const buyer = { ...entry.contact, heurekaConsent: false, digitalConsent: entry.digitalConsent };
    const order = await placeOrder(shop, quote, buyer, origin);
    await recordOrderEvent(shop, order.id, 'by_phone', {}, entry.staffId);
    return order;
  });
}
