import type { Knex } from 'knex';
import { DAY, type Instant } from '../../common/dates';
import { LATER_PAYMENTS } from '../../common/delivery';
import { AMOUNT_DUE } from '../../common/order-debt';
import { type ListQuery, type Paged, groupBy, indexBy } from '../../common/lists';
import { QUEUES, type Queue, queuePath } from '../../common/parcels';
import type { Phrase } from '../../common/phrases';
import type { Task } from '../../common/tasks';
import { countRows } from '../../platform/database';
import { type ListRules, readListPage } from '../../platform/database/listing';
import { CARRIERS } from '../../providers/carriers';
import { HELD_ORDER_IDS, type Hold, type OrderRow, isBeforeDispatch, listHolds } from '../orders';
import type { Shop } from '../shop';
import { AWAITING_ORDER_IDS, listAwaitedGoods } from './awaited-goods';
import { carrierOf, goesByPost, lacksSender, trackingUrl } from './carriers';
import { cashOnDelivery, hasForeignCash, mayLeave } from './consignments';
import { LONGEST_CLAIM, isOutdated } from './packets';
import { stateOfOrder } from './parcel-states';
import type { LastParcelState, Packet, Parcel } from './types';

const STUCK_DAYS = 14;
const BAD_STATES = ['returning', 'returned', 'cancelled'];

const RULES: ListRules = {
  sorts: { number: 'number', company: 'company', day: 'promised_send_day' },
  order: 'promised_send_day, id',
  foldedSearch: ['search_text', 'cast(number as text)', 'lower(tracking_number)'],
};

function placed({ db }: Shop, ...fulfilments: string[]): Knex.QueryBuilder {
  return db('orders')
    .where({ state: 'placed' })
    .whereIn('fulfilment', fulfilments)
    .whereNotNull('company');
}

function troubled(shop: Shop): Knex.QueryBuilder {
  const { db, clock } = shop;
  const packets = (...states: string[]): Knex.QueryBuilder =>
    db('packets').whereIn('state', states).select('order_id');
  const ids = packets('unknown', 'stale').union([
    db.raw(HELD_ORDER_IDS),
    packets('claimed').where('created_at', '<', clock.now() - LONGEST_CLAIM),
    placed(shop, 'waiting', 'packed').whereIn('id', packets('refused')).select('id'),
    placed(shop, 'sent')
      .whereExists(stateOfOrder(db).whereIn('parcel_states.state', BAD_STATES))
      .select('id'),
    placed(shop, 'sent')
      .where('sent_at', '<', clock.now() - STUCK_DAYS * DAY)
      .whereExists(stateOfOrder(db))
      .select('id'),
  ]);
  return db('orders').whereIn('id', ids);
}

function selectQueue(shop: Shop, queue: Queue): Knex.QueryBuilder {
  if (queue === 'problems') return troubled(shop);
  if (queue === 'on-the-way') return placed(shop, 'sent');
  if (queue === 'packed') return placed(shop, 'packed');
  const free = placed(shop, 'waiting').whereRaw(`id not in (${HELD_ORDER_IDS})`);
  void free.whereRaw(`id ${queue === 'awaiting' ? 'in' : 'not in'} (${AWAITING_ORDER_IDS})`);
  return free.whereRaw(`(payment in (${LATER_PAYMENTS.join()}) or ${AMOUNT_DUE} <= 0)`);
}

function packetProblem(now: Instant, order: OrderRow, packet?: Packet): string | undefined {
  switch (packet?.state) {
    case 'claimed':
      return packet.created_at < now - LONGEST_CLAIM ? 'unknown' : undefined;
    case 'created':
      return isOutdated(packet, order) ? 'outdated' : undefined;
    case 'refused':
      return isBeforeDispatch(order) ? 'refused' : undefined;
    case 'unknown':
    case 'stale':
      return packet.state;
    default:
      return undefined;
  }
}

/** Why the carrier must not be asked for a packet at all. */
function hindranceOf(shop: Shop, order: OrderRow, packet?: Packet): string | undefined {
  const carrier = carrierOf(shop, order);
  const hasPacket = order.tracking_number !== '' || (packet && packet.state !== 'refused');
  if (!carrier || hasPacket || !isBeforeDispatch(order)) return undefined;
  if (hasForeignCash(order)) return 'foreignCash';
  return lacksSender(shop.settings, carrier.name) ? `noSender.${carrier.name}` : undefined;
}

function journeyProblem(now: Instant, order: OrderRow, last?: LastParcelState): string | undefined {
  if (!last || order.fulfilment !== 'sent') return undefined;
  if (BAD_STATES.includes(last.state)) return last.state;
  return (order.sent_at ?? now) < now - STUCK_DAYS * DAY ? 'stuck' : undefined;
}

function parcelOf(
  shop: Shop,
  order: OrderRow,
  holds: Hold[],
  packet?: Packet,
  last?: LastParcelState,
): Omit<Parcel, 'awaited'> {
  const now = shop.clock.now();
  const lastState = last?.tracking_number === order.tracking_number ? last : undefined;
  const hindrance = hindranceOf(shop, order, packet);
  const kind =
    hindrance ?? packetProblem(now, order, packet) ?? journeyProblem(now, order, lastState);
  const values = { cause: packet?.cause ?? '', barcode: packet?.barcode ?? '', days: STUCK_DAYS };
  const problem: Phrase = { key: `admin-dispatch.problem.${kind}`, values };
  return {
    order,
    packet,
    lastState,
    cod: cashOnDelivery(order),
    holds,
    mayLeave: mayLeave(order) && holds.length === 0,
    isConnected: carrierOf(shop, order) !== undefined,
    hasLabel: packet?.state === 'handed' || (packet?.state === 'created' && kind !== 'outdated'),
    trackingUrl: trackingUrl(order),
    goesByPost: goesByPost(order),
    problem: kind ? problem : undefined,
    isHindered: hindrance !== undefined,
    needsCheck: kind === 'unknown' || kind === 'stale',
  };
}

async function withPackets(shop: Shop, orders: OrderRow[]): Promise<Parcel[]> {
  const ids = orders.map((order) => order.id);
  const packets = await shop.db('packets').whereIn('order_id', ids).select();
  const states = await shop.db('parcel_states').whereIn('order_id', ids).select();
  const packetOf = indexBy(packets, (packet) => packet.order_id);
  const stateOf = indexBy(states, (state) => state.order_id);
  const holdsOf = groupBy(await listHolds(shop, ids), (hold) => hold.order_id);
  const awaitedBy = groupBy(await listAwaitedGoods(shop, ids), (goods) => goods.order_id);
  return orders.map((order) => ({
    ...parcelOf(
      shop,
      order,
      holdsOf.get(order.id) ?? [],
      packetOf.get(order.id),
      stateOf.get(order.id),
    ),
    awaited: awaitedBy.get(order.id) ?? [],
  }));
}

/** Unknown orders are left out, and so are those of downloads only, unless a packet is left over. */
export async function loadParcels(shop: Shop, orderIds: number[]): Promise<Parcel[]> {
  const query = shop
    .db('orders')
    .whereIn('id', orderIds)
    .whereRaw('(company is not null or exists (select 1 from packets where order_id = orders.id))')
    .orderBy('id');
  return withPackets(shop, await query.select());
}

export async function listQueue(shop: Shop, queue: Queue, list: ListQuery): Promise<Paged<Parcel>> {
  const query = selectQueue(shop, queue);
  const { company = '' } = list.filters;
  if (/^\d{1,9}$/.test(company)) void query.where({ company: Number(company) });
  const { items, total } = await readListPage<OrderRow>(query, list, RULES);
  return { items: await withPackets(shop, items), total };
}

export async function countQueues(shop: Shop): Promise<Record<Queue, number>> {
  const counts = { 'to-pack': 0, awaiting: 0, packed: 0, 'on-the-way': 0, problems: 0 };
  for (const queue of QUEUES) counts[queue] = await countRows(selectQueue(shop, queue));
  return counts;
}

export async function dispatchTasks(shop: Shop): Promise<Task[]> {
  const count = await countRows(troubled(shop));
  const deadline = shop.clock.now();
  const tasks: Task[] = [];
  if (count > 0) {
    const phrase = { key: 'admin-dispatch.task', values: { count } };
    tasks.push({ phrase, deadline, path: queuePath('problems') });
  }
  for (const { name } of CARRIERS.filter(({ name }) => lacksSender(shop.settings, name))) {
    const phrase = { key: `admin-dispatch.problem.noSender.${name}` };
    tasks.push({ phrase, deadline, path: '/admin/settings/carriers' });
  }
  return tasks;
}
