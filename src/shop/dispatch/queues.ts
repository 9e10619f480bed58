import type { Knex } from 'knex';
import { DAY } from '../../common/dates';
import { LATER_PAYMENTS } from '../../common/delivery';
import { AMOUNT_DUE } from '../../common/order-debt';
import { type ListQuery, type Paged, groupBy } from '../../common/lists';
import { QUEUES, type Queue, queuePath } from '../../common/parcels';
import type { Phrase } from '../../common/phrases';
import type { Task } from '../../common/tasks';
import { countRows } from '../../platform/database';
import { type ListRules, readListPage } from '../../platform/database/listing';
import { CARRIERS } from '../../providers/carriers';
import { HELD_ORDER_IDS, type Hold, type OrderRow, listHolds } from '../orders';
import type { Shop } from '../shop';
import { AWAITING_ORDER_IDS, listAwaitedGoods } from './awaited-goods';
import { carrierOf, goesByPost, lacksSender } from './carriers';
import { cashOnDelivery, mayLeave, positionsOf } from './consignments';
import { LONGEST_CLAIM, isOutdated, listPackets } from './packets';
import { stateOfOrder, trackedParcelsOf } from './parcel-states';
import {
  BAD_STATES,
  STUCK_DAYS,
  hindranceOf,
  journeyProblem,
  leadingState,
  needsCheck,
  packetProblem,
} from './problems';
import type { LastParcelState, Packet, Parcel } from './types';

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
    packets('leaving').whereNot({ cause: '' }),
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

/** A number that was typed by hand stands for a packet made on the carrier's own site. */
function lackingPositions(shop: Shop, order: OrderRow, packets: Packet[]): number[] {
  if (!carrierOf(shop, order) || order.tracking_number !== '') return [];
  const taken = packets
    .filter((packet) => packet.state !== 'refused')
    .filter((packet) => packetProblem(shop, order, packet) !== 'unanswered')
    .map((packet) => packet.position);
  return positionsOf(order).filter((position) => !taken.includes(position));
}

function hasValidLabel(packet: Packet, order: OrderRow): boolean {
  if (packet.state === 'created') return !isOutdated(packet, order);
  return packet.state === 'leaving' || packet.state === 'handed';
}

function parcelOf(
  shop: Shop,
  order: OrderRow,
  holds: Hold[],
  packets: Packet[] = [],
  states: LastParcelState[] = [],
): Omit<Parcel, 'awaited'> {
  const tracked = trackedParcelsOf(order, states);
  const lacking = lackingPositions(shop, order, packets);
  const labelled = packets.filter((packet) => hasValidLabel(packet, order));
  const hindrance = lacking.length > 0 ? hindranceOf(shop, order) : undefined;
  const problemOf = (packet: Packet): string | undefined => packetProblem(shop, order, packet);
  const packetToCheck = packets.find((packet) => needsCheck(problemOf(packet)));
  const faulty = packetToCheck ?? packets.find(problemOf);
  const kind = hindrance ?? (faulty ? problemOf(faulty) : journeyProblem(shop, order, tracked));
  const values = { cause: faulty?.cause ?? '', barcode: faulty?.barcode ?? '', days: STUCK_DAYS };
  const problem: Phrase = { key: `admin-dispatch.problem.${kind}`, values };
  const isConnected = carrierOf(shop, order) !== undefined;
  return {
    order,
    packets,
    labelled,
    lacking,
    tracked,
    lastState: leadingState(tracked),
    cod: cashOnDelivery(order),
    holds,
    mayLeave: mayLeave(order) && holds.length === 0,
    isConnected,
    isSentByHand: order.fulfilment === 'packed' && !isConnected && packets.length === 0,
    hasLabel: labelled.length >= (order.sent_at === null ? order.parcel_count : 1),
    goesByPost: goesByPost(order),
    problem: kind ? problem : undefined,
    isHindered: hindrance !== undefined,
    packetToCheck,
  };
}

async function withPackets(shop: Shop, orders: OrderRow[]): Promise<Parcel[]> {
  const ids = orders.map((order) => order.id);
  const states = await shop.db('parcel_states').whereIn('order_id', ids).select();
  const packetsOf = groupBy(await listPackets(shop, ids), (packet) => packet.order_id);
  const statesOf = groupBy(states, (state) => state.order_id);
  const holdsOf = groupBy(await listHolds(shop, ids), (hold) => hold.order_id);
  const awaitedBy = groupBy(await listAwaitedGoods(shop, ids), (goods) => goods.order_id);
  return orders.map((order) => ({
    ...parcelOf(
      shop,
      order,
      holdsOf.get(order.id) ?? [],
      packetsOf.get(order.id),
      statesOf.get(order.id),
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
