import type { Knex } from 'knex';
import { LATER_PAYMENTS, PAYMENT } from '../../common/delivery';
import type { ListFilter, ListQuery, Paged } from '../../common/lists';
import { AMOUNT_DUE } from '../../common/order-debt';
import { countRows } from '../../platform/database';
import { type ListRules, findListIds, readListPage } from '../../platform/database/listing';
import { narrowSearch } from '../../platform/database/trigrams';
import type { Shop } from '../shop';
import { HELD_ORDER_IDS } from './holds';
import type { OrderRow } from './types';

const PAYS_LATER = `coalesce(payment, 0) in (${LATER_PAYMENTS.join()})`;
const IS_BILLED = `fulfilment = 'delivered' or (payment = ${PAYMENT.invoice} and due_on is not null)`;

/** Each queue's condition. */
const QUEUES = {
  toSend: `state = 'placed' and fulfilment in ('waiting', 'packed') and company is not null
    and (${AMOUNT_DUE} <= 0 or ${PAYS_LATER}) and id not in (${HELD_ORDER_IDS})`,
  unpaid: `state = 'placed' and ${AMOUNT_DUE} > 0 and (not (${PAYS_LATER}) or ${IS_BILLED})`,
  sent: `state = 'placed' and fulfilment = 'sent'`,
  problems: `id in (select order_id from payment_problems where resolved_at is null
    union ${HELD_ORDER_IDS})`,
  refunds: 'id in (select order_id from refunds where settled_at is null)',
  completed: `state = 'completed'`,
  cancelled: `state = 'cancelled'`,
};

export type OrderQueue = keyof typeof QUEUES;
export type QueueCounts = Partial<Record<OrderQueue, number>>;

export const ORDER_QUEUES = Object.keys(QUEUES) as OrderQueue[];
const OPEN_QUEUES: OrderQueue[] = ['toSend', 'unpaid', 'sent', 'problems', 'refunds'];

export function selectQueue({ db }: Shop, queue: OrderQueue): Knex.QueryBuilder {
  return db('orders').whereRaw(`(${QUEUES[queue]})`);
}

/** Of the queues that hold work; the finished ones only grow. */
export async function countQueues(shop: Shop): Promise<QueueCounts> {
  const counts: QueueCounts = {};
  for (const queue of OPEN_QUEUES) counts[queue] = await countRows(selectQueue(shop, queue));
  return counts;
}

/** Phones are stored as +421…, so `0903 123 456` and `00421/903123456` lose their zeros. */
function searchedText(text: string): string {
  const digits = text.replace(/\D/g, '');
  const isNumber = /^[\d\s+()./-]+$/.test(text) && digits.length >= 6;
  return (isNumber && digits.replace(/^0+/, '')) || text;
}

const SEARCH = { foldedSearch: ['cast(number as text)', 'search_text', 'lower(tracking_number)'] };

async function selectFiltered(
  shop: Shop,
  filter: ListFilter,
): Promise<{ query: Knex.QueryBuilder; search: string }> {
  const queue = ORDER_QUEUES.find((name) => name === filter.filters.queue);
  const query: Knex.QueryBuilder = queue ? selectQueue(shop, queue) : shop.db('orders');
  const search = searchedText(filter.search);
  await narrowSearch(shop.db, query, { index: 'order_trigrams', idColumn: 'id' }, search);
  return { query, search };
}

export async function findOrderIds(shop: Shop, filter: ListFilter): Promise<number[]> {
  const { query, search } = await selectFiltered(shop, filter);
  return findListIds(shop.db, { table: 'orders', query }, search, SEARCH);
}

export async function listOrdersForStaff(shop: Shop, list: ListQuery): Promise<Paged<OrderRow>> {
  const rate = Number(shop.settings['prices.czk_rate']);
  const rules: ListRules = {
    sorts: {
      number: 'number',
      date: 'created_at',
      total: `case currency when 'CZK' then total * 1.0 / ${rate} else total end`,
    },
    ties: 'id desc',
    order: list.filters.queue === 'toSend' ? 'promised_send_day, id' : 'created_at desc, id desc',
    ...SEARCH,
  };
  const { query, search } = await selectFiltered(shop, list);
  // An order's row is wide, so only ids are sorted.
  const page = await readListPage<{ id: number }>(query.select('id'), { ...list, search }, rules);
  const ids = page.items.map(({ id }) => id);
  const orders: OrderRow[] = await shop.db('orders').whereIn('id', ids);
  return { ...page, items: orders.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)) };
}

export async function listOrderNumbers(
  { db }: Shop,
  ids: number[],
): Promise<Pick<OrderRow, 'id' | 'number'>[]> {
  return db('orders').whereIn('id', ids).orderBy('id').select('id', 'number');
}
