import { addressLines } from '../../common/addresses';
import type { OrderSource } from '../../common/campaigns';
import { dayOf } from '../../common/dates';
import type { PickupPoint } from '../../common/delivery';
import { GIFT_CARD_PAYMENT } from '../../common/gift-cards';
import { unique } from '../../common/lists';
import { toStored } from '../../common/quantities';
import { fold } from '../../common/text';
import { nextNumber } from '../../platform/counters';
import { insertRow, insertRows } from '../../platform/database';
import { randomToken, sha256 } from '../../platform/tokens';
import type { Quote } from '../cart';
import { addToAccountFigure } from '../customers';
import type { Shop } from '../shop';
import { freezeDealTerms } from './deal-terms';
import { recordOrderEvent } from './history';
import type { Buyer, NewOrderLine, OrderRow } from './types';

export interface Terms {
  title: string;
  html: string;
}

export interface NewOrder {
  quote: Quote;
  buyer: Buyer;
  lines: NewOrderLine[];
  terms?: Terms;
  origin: Partial<
    Pick<OrderRow, 'cart_id' | 'submission_key' | 'account_id' | 'vat_proof'> & OrderSource
  >;
}

/** The year and six digits: ten in all, the most that a variable symbol holds. */
async function nextOrderNumber({ db, clock }: Shop): Promise<number> {
  const year = Number(dayOf(clock.now()).slice(0, 4));
  return nextNumber(db, `orders ${year}`, year * 1_000_000 + 1);
}

async function keepTerms(shop: Shop, { title, html }: Terms): Promise<number> {
  const hash = sha256(title + html);
  const [id] = await shop.db('accepted_terms').where({ hash }).pluck('id');
  if (id) return id;
  await shop.db('accepted_terms').insert({ hash, title, html }).onConflict('hash').ignore();
  return keepTerms(shop, { title, html });
}

export async function findAcceptedTerms({ db }: Shop, order: OrderRow): Promise<Terms | undefined> {
  return db('accepted_terms').where('id', order.terms_id).first('title', 'html');
}

export function buyerColumns(buyer: Omit<Buyer, 'heurekaConsent' | 'digitalConsent'>): object {
  const searched = [
    ...addressLines(buyer.delivery),
    ...addressLines(buyer.billing),
    buyer.email,
    buyer.phone,
  ];
  return {
    email: buyer.email,
    phone: buyer.phone,
    delivery_address: JSON.stringify(buyer.delivery),
    billing_address: JSON.stringify(buyer.billing),
    note: buyer.note,
    search_text: fold(unique(searched).join(' ')),
  };
}

export function pickupPointOf({ branch }: Pick<Quote, 'branch'>): PickupPoint | undefined {
  if (!branch) return undefined;
  const { code, name, place, street, city, zip, country } = branch;
  return { code, name, place, street, city, zip, country };
}

function paymentOf({ priced, toPay, payment }: Quote): number | null | undefined {
  if (priced.total === 0) return null;
  return toPay === 0 ? GIFT_CARD_PAYMENT : payment?.id;
}

function quoteColumns(quote: Quote): object {
  const { viewer, tax, delivery, priced } = quote;
  const { subtotal, discount, shipping, alignment, total, vat } = priced;
  return {
    ...{ subtotal, discount, shipping, alignment, total, vat },
    deal_saving: priced.dealSaving,
    is_aligned: priced.isAligned,
    language: viewer.language,
    currency: viewer.currency,
    tier: viewer.tier,
    price_group: viewer.group ?? null,
    tax_regime: tax.regime,
    tax_country: tax.country,
    company: delivery?.company ?? null,
    company_name: delivery?.name ?? '',
    pickup_point: JSON.stringify(pickupPointOf(quote)) ?? null,
    payment: paymentOf(quote),
    payment_fee: quote.payment?.fee ?? 0,
    paid_by_gift_card: quote.giftCard?.amount ?? 0,
    gift_card_share: quote.giftCard?.amount ?? 0,
    weight_grams: quote.parcel.weightGrams,
    promised_send_day: delivery?.sendDay ?? null,
    promised_delivery_day: delivery?.deliveryDay ?? null,
    voucher_id: quote.voucher?.voucher.id ?? null,
    voucher_code: quote.voucher?.voucher.code ?? '',
  };
}

export async function insertOrderLines(
  { db }: Shop,
  orderId: number,
  revision: number,
  lines: NewOrderLine[],
): Promise<void> {
  const rows = lines.map((line) => ({
    ...toStored(line),
    order_id: orderId,
    revision,
    commissions: JSON.stringify(line.commissions),
    options: JSON.stringify(line.options),
    parts: JSON.stringify(line.parts),
    stock_use: JSON.stringify(line.stock_use),
    breaks: line.breaks && JSON.stringify(line.breaks),
  }));
  await insertRows(db, 'order_lines', rows);
}

/** Only the rows. `placeOrder` also takes the stock and tells the buyer. */
export async function insertOrder(
  shop: Shop,
  { quote, buyer, lines, terms, origin }: NewOrder,
): Promise<number> {
  const id = await insertRow<string>(shop.db, 'orders', {
    ...origin,
    vat_proof: quote.tax.regime === 'exempt' ? JSON.stringify(origin.vat_proof) : null,
    number: await nextOrderNumber(shop),
    reference: randomToken(),
    ...buyerColumns(buyer),
    ...quoteColumns(quote),
    deal_terms: await freezeDealTerms(shop, quote),
    terms_id: terms ? await keepTerms(shop, terms) : null,
    heureka_consent: buyer.heurekaConsent,
    digital_consent: buyer.digitalConsent,
    created_at: shop.clock.now(),
  });
  if (origin.account_id) await addToAccountFigure(shop, origin.account_id, 'order_count', 1);
  await insertOrderLines(shop, id, 1, lines);
  await recordOrderEvent(shop, id, 'placed');
  return id;
}
