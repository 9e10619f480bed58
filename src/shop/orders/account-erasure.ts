import type { Address } from '../../common/addresses';
import { isTyped } from '../../common/options';
import { randomToken } from '../../platform/tokens';
import type { Shop } from '../shop';
import { listOrderEvents } from './history';
import type { OrderRow } from './types';

/** The account's orders, and those that its address placed as a guest. Locked in a transaction. */
export async function findPersonalOrders(
  shop: Shop,
  accountId: number,
  email: string,
): Promise<OrderRow[]> {
  const query = shop
    .db('orders')
    .where({ account_id: accountId })
    .orWhere((guest) => guest.where({ account_id: null, email }))
    .orderBy('id');
  if (shop.changedTopics) void query.forUpdate();
  return query.select();
}

/** Goods are still to be delivered, or money is still to be returned. */
export function isOpenOrder({ state, paid, refunded, total, credited }: OrderRow): boolean {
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

async function anonymiseHistory(shop: Shop, orderId: number): Promise<void> {
  for (const { id, details } of await listOrderEvents(shop, orderId)) {
    const kept = Object.entries(details).filter(
      ([name, value]) => typeof value !== 'string' || IMPERSONAL_WORDS.includes(name),
    );
    await shop
      .db('order_events')
      .where({ id })
      .update({ details: JSON.stringify(Object.fromEntries(kept)) });
  }
}

async function eraseTypedTexts({ db }: Shop, orderId: number): Promise<void> {
  const lines = await db('order_lines').where({ order_id: orderId }).select('id', 'options');
  for (const { id, options } of lines.filter((line) => line.options.some(isTyped))) {
    const kept = options.map((option) => (isTyped(option) ? { ...option, value: '' } : option));
    await db('order_lines')
      .where({ id })
      .update({ options: JSON.stringify(kept) });
  }
}

/** Amounts and lines stay. The reference changes, so that old links no longer open the invoice. */
export async function anonymiseOrders(shop: Shop, orders: OrderRow[]): Promise<void> {
  for (const order of orders) {
    await shop
      .db('orders')
      .where({ id: order.id })
      .update({
        reference: randomToken(),
        submission_key: null,
        account_id: null,
        email: '',
        phone: '',
        delivery_address: blankAddress(order.delivery_address),
        billing_address: blankAddress(order.billing_address),
        note: '',
        search_text: '',
        pickup_point: null,
        tracking_number: '',
        heureka_consent: false,
        utm_source: '',
        utm_medium: '',
        utm_campaign: '',
      });
    await anonymiseHistory(shop, order.id);
    await eraseTypedTexts(shop, order.id);
  }
}
