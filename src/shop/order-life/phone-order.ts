import { SPOT_PAYMENT } from '../../common/delivery';
import { isDigitalContent } from '../../common/gift-cards';
import type { Country } from '../../common/markets';
import { conflict, invalid, invalidFields } from '../../common/refusal';
import type { VatProof } from '../../common/vat';
import {
  type Quote,
  emptyCart,
  hasShortage,
  missingChoice,
  quoteCart,
  refuseAnyOffStep,
} from '../cart';
import { type Viewer, viewerOf } from '../catalog';
import { checkVatNumber } from '../companies';
import { type Account, findActiveAccount, findCredentials } from '../customers';
import type { WantedLine } from '../options';
import { type Order, type OrderContact, amountDue, findOrder, recordOrderEvent } from '../orders';
import { type Shop, transact } from '../shop';
import { mayBeExempt } from './confirm-vat-number';
import { placeOrder } from './place-order';
import { checkReachable } from './reachable';
import { recordPayment } from './record-payment';

export interface PhoneChoices {
  country: Country;
  customer?: Account;
  items: WantedLine[];
  company?: number;
  payment?: number;
  point?: string;
  voucherId?: number;
  giftCardId?: number;
  /** Null when VIES was asked about the billed number, and did not confirm it. */
  vatProof?: VatProof | null;
}

export interface PhoneOrder extends PhoneChoices {
  contact: OrderContact;
  digitalConsent: boolean;
  /** Made with the form, so that a form sent twice orders once. */
  key: string;
  /** The fingerprint of the quote that was read out to the buyer. */
  seen: string;
  /** Nobody, for an order that a program places. */
  staffId?: number;
}

/** The ledger's source for each way of paying on the spot. */
const SPOT_SOURCES = new Map<number | null, string>([
  [SPOT_PAYMENT.cash, 'cash'],
  [SPOT_PAYMENT.card, 'terminal'],
]);

/** Only a confirmed address stands for its account. */
export async function findPhoneCustomer(shop: Shop, email: string): Promise<Account | undefined> {
  const known = email ? await findCredentials(shop, { email }) : undefined;
  return known && findActiveAccount(shop, known.id);
}

/** At the customer's own prices, in the language and the currency of their country. */
export function phoneViewer({
  country,
  customer,
}: Pick<PhoneChoices, 'country' | 'customer'>): Viewer {
  return viewerOf(country === 'cz' ? 'cs' : 'sk', customer?.roles, customer?.priceGroup);
}

/** By the checkout's rule. Asks VIES, so never call it in a transaction. */
export async function provePhoneVatNumber(
  shop: Shop,
  caller: Pick<PhoneChoices, 'country' | 'customer'>,
  vatNumber: string,
): Promise<PhoneChoices['vatProof']> {
  if (!mayBeExempt(shop, phoneViewer(caller), caller.country, vatNumber)) return undefined;
  return (await checkVatNumber(shop, vatNumber)).proof ?? null;
}

export async function quotePhoneOrder(shop: Shop, choices: PhoneChoices): Promise<Quote> {
  const quote = await quoteCart(shop, phoneViewer(choices), {
    ...emptyCart(),
    isAtCounter: true,
    account_id: choices.customer?.id ?? null,
    items: choices.items,
    company: choices.company ?? null,
    payment: choices.payment ?? null,
    pickup_point_id: choices.point || null,
    voucher_id: choices.voucherId ?? null,
    gift_card_id: choices.giftCardId ?? null,
    vat_proof: choices.vatProof ?? null,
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

async function takeMoney(shop: Shop, order: Order, staffId?: number): Promise<Order> {
  const source = SPOT_SOURCES.get(order.payment);
  if (!source) return order;
  const money = { amount: amountDue(order), currency: order.currency };
  return recordPayment(shop, order.id, {
    ...money,
    source,
    externalId: `spot-${order.id}`,
    staffId,
  });
}

export async function placePhoneOrder(shop: Shop, entry: PhoneOrder): Promise<Order> {
  const { staffId } = entry;
  const origin = { submission_key: `phone ${entry.key}` };
  return transact(shop, async (shop) => {
    // The lock makes a simultaneous repeat wait here, and then find the order.
    if (staffId) await shop.db('accounts').where({ id: staffId }).forUpdate().first('id');
    const earlier = await findOrder(shop, origin);
    if (earlier) return earlier;
    const quote = await quotePhoneOrder(shop, entry);
    checkOrderable(quote, entry);
    const buyer = { ...entry.contact, heurekaConsent: false, digitalConsent: entry.digitalConsent };
    const order = await placeOrder(shop, quote, buyer, {
      ...origin,
      account_id: entry.customer?.id,
      vat_proof: entry.vatProof,
    });
    checkReachable(order);
    await recordOrderEvent(shop, order.id, staffId ? 'by_phone' : 'by_api', {}, staffId);
    return takeMoney(shop, order, staffId);
  });
}
