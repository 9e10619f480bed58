import type { Address } from '../../common/addresses';
import { chunk, groupBy } from '../../common/lists';
import { isTyped } from '../../common/options';
import { found } from '../../common/refusal';
import { idList, textById } from '../../platform/database';
import { randomToken } from '../../platform/tokens';
import type { Shop } from '../shop';
import type { OrderRow } from './types';

const SUMMARY_COLUMNS = [
  'id',
  'number',
  'email',
  'state',
  'paid',
  'refunded',
  'total',
  'credited',
] as const;

export type PersonalOrder = Pick<OrderRow, (typeof SUMMARY_COLUMNS)[number]>;

const ERASED_AT_ONCE = 250;

/** The account's orders, and those that its address placed as a guest. Locked in a transaction. */
export async function findPersonalOrders(
  shop: Shop,
  accountId: number,
  email: string,
): Promise<PersonalOrder[]> {
  const query = shop
    .db('orders')
    .where({ account_id: accountId })
    .orWhere((guest) => guest.where({ account_id: null, email }))
    .orderBy('id');
  if (shop.changedTopics) void query.forUpdate();
  return query.select(...SUMMARY_COLUMNS);
}

/** Goods are still to be delivered, or money is still to be returned. */
export function isOpenOrder({ state, paid, refunded, total, credited }: PersonalOrder): boolean {
  return state === 'placed' || paid - refunded > (state === 'cancelled' ? total - credited : total);
}

/** The country stays, because it decided the tax. */
function blankAddress({ country }: Address): string {
  const names = { firstName: '', lastName: '', companyName: '', companyNumber: '', companyVat: '' };
  const address: Address = { ...names, street: '', town: '', zip: '', country };
  return JSON.stringify(address);
}

/** The words of a history that the shop wrote itself. Any other may quote an address or a name. */
const IMPERSONAL_WORDS = [
  'currency',
  'source',
  'reason',
  'number',
  'from',
  'to',
  'gateway',
  'choice',
];

async function anonymiseHistory({ db }: Shop, orderIds: number[]): Promise<void> {
  const events = await db('order_events')
    .whereIn('order_id', idList(db, orderIds))
    .whereRaw("cast(details as text) <> '{}'")
    .select('id', 'details');
  const changed = events.flatMap(({ id, details }) => {
    const all = Object.entries(details);
    const kept = all.filter(
      ([name, value]) => typeof value !== 'string' || IMPERSONAL_WORDS.includes(name),
    );
    return kept.length < all.length ? { id, left: JSON.stringify(Object.fromEntries(kept)) } : [];
  });
  for (const [details, alike] of groupBy(changed, ({ left }) => left)) {
    const ids = alike.map(({ id }) => id);
    await db('order_events').whereIn('id', ids).update({ details });
  }
}

async function eraseTypedTexts({ db }: Shop, orderIds: number[]): Promise<void> {
  const lines = await db('order_lines')
    .whereIn('order_id', idList(db, orderIds))
    .whereRaw("cast(options as text) <> '[]'")
    .select('id', 'options');
  for (const { id, options } of lines.filter((line) => line.options.some(isTyped))) {
    const kept = options.map((option) => (isTyped(option) ? { ...option, value: '' } : option));
    await db('order_lines')
      .where({ id })
      .update({ options: JSON.stringify(kept) });
  }
}

async function blankOrders({ db }: Shop, orderIds: number[]): Promise<void> {
  const orders = await db('orders')
    .whereIn('id', orderIds)
    .select('id', 'delivery_address', 'billing_address');
  const byCountries = groupBy(
    orders,
    (order) => `${order.delivery_address.country} ${order.billing_address.country}`,
  );
  for (const alike of byCountries.values()) {
    const { delivery_address, billing_address } = found(alike[0]);
    const ids = alike.map(({ id }) => id);
    const references = textById(
      db,
      ids.map((id) => [id, randomToken()]),
    );
    await db('orders')
      .whereIn('id', ids)
      .update({
        reference: references,
        submission_key: null,
        account_id: null,
        email: '',
        phone: '',
        delivery_address: blankAddress(delivery_address),
        billing_address: blankAddress(billing_address),
        note: '',
        pickup_point: null,
        heureka_consent: false,
        utm_source: '',
        utm_medium: '',
        utm_campaign: '',
      });
  }
}

/** In one statement, since SQLite reorganises its index of searched texts after each. */
async function blankSearchedTexts({ db }: Shop, orderIds: number[]): Promise<void> {
  await db('orders')
    .whereIn('id', idList(db, orderIds))
    .update({ search_text: '', tracking_number: '' });
}

/** Amounts and lines stay. The reference changes, so that old links no longer open the invoice. */
export async function anonymiseOrders(shop: Shop, orderIds: number[]): Promise<void> {
  await blankSearchedTexts(shop, orderIds);
  for (const batch of chunk(orderIds, ERASED_AT_ONCE)) {
    await blankOrders(shop, batch);
    await anonymiseHistory(shop, batch);
    await eraseTypedTexts(shop, batch);
  }
}
