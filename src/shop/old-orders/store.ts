import { indexBy, isPresent, unique } from '../../common/lists';
import { type Minor, sum } from '../../common/money';
import type { OldLine, OldOrderHead, OldOrderRecord } from '../../common/old-orders';
import { toStored } from '../../common/quantities';
import { fold } from '../../common/text';
import { type NewRow, insertRows } from '../../platform/database';
import { sha256 } from '../../platform/tokens';
import { recordRows } from '../journal';
import { type Shop, transact } from '../shop';
import { withLines } from './find';
import type { OldOrder } from './types';

type Key = Pick<OldOrderHead, 'code' | 'day'>;

export interface OldOrderPlan {
  fresh: OldOrderRecord[];
  changed: { id: number; record: OldOrderRecord }[];
}

const keyOf = ({ code, day }: Key): string => `${day} ${code}`;
const digestOf = (record: OldOrderRecord): string => sha256(JSON.stringify(record)).slice(0, 20);

function sumIfKnown(amounts: (Minor | null)[]): Minor | null {
  return amounts.length > 0 && amounts.every(isPresent) ? sum(amounts) : null;
}

export function searchTextOf(order: Omit<OldOrderRecord, 'currency'>): string {
  const { code, status, email, name, details, lines } = order;
  const goods = lines.filter((line) => line.kind === 'goods');
  const words = [
    ...[code, status, email, name, details.phone?.replaceAll(' ', ''), details.parcel],
    ...[details.billing?.[1], details.delivery?.[0]],
    ...goods.flatMap((line) => [line.code, line.name]),
  ];
  return fold(unique(words).filter(Boolean).join(' '));
}

function columnsOf(order: OldOrderRecord, digest: string): NewRow<'old_orders'> {
  const { lines, ...head } = order;
  return {
    ...head,
    currency: head.currency || 'EUR',
    total: head.total ?? sumIfKnown(lines.map((line) => line.total)),
    net_total: head.net_total ?? sumIfKnown(lines.map((line) => line.net_total)),
    details: JSON.stringify(head.details),
    search_text: searchTextOf(order),
    digest,
  };
}

function lineRowsOf(id: number, lines: OldLine[]): NewRow<'old_order_lines'>[] {
  return lines.map((line, position) => toStored({ ...line, order_id: id, position }));
}

/** An export with fewer columns takes nothing away. */
function overlay(stored: OldOrder, record: OldOrderRecord): OldOrderRecord {
  const isPriced = (lines: OldLine[]): boolean => lines.some((line) => line.total !== null);
  const keepsLines =
    record.lines.length === 0 || (isPriced(stored.lines) && !isPriced(record.lines));
  const hasAmounts = record.total !== null || isPriced(record.lines);
  const { total, net_total } = hasAmounts ? record : stored;
  const { status, is_cancelled } = record.status ? record : stored;
  return {
    ...record,
    ...{ total, net_total, status, is_cancelled },
    currency: record.currency || stored.currency,
    email: record.email || stored.email,
    name: record.name || stored.name,
    details: { ...stored.details, ...record.details },
    lines: keepsLines ? stored.lines : record.lines,
  };
}

/** Orders that the archive has as they are, and those of erased people, are in neither list. */
export async function planOldOrders(
  { db }: Shop,
  records: OldOrderRecord[],
): Promise<OldOrderPlan> {
  const codes = records.map((record) => record.code);
  const query = db('old_orders').whereIn('code', codes).orderBy('id');
  if (db.isTransaction) void query.forUpdate();
  const stored = indexBy(await query.select('id', 'code', 'day', 'digest', 'erased_at'), keyOf);
  const plan: OldOrderPlan = { fresh: [], changed: [] };
  for (const record of records) {
    const row = stored.get(keyOf(record));
    if (!row) plan.fresh.push(record);
    else if (row.erased_at === null && row.digest !== digestOf(record))
      plan.changed.push({ id: row.id, record });
  }
  return plan;
}

async function addOrders({ db }: Shop, records: OldOrderRecord[]): Promise<number[]> {
  const rows = records.map((record) => columnsOf(record, digestOf(record)));
  const added = await insertRows<'old_orders', Key & { id: number }>(
    db,
    'old_orders',
    rows,
    (insert) => insert.onConflict(['code', 'day']).ignore().returning(['id', 'code', 'day']),
  );
  const byKey = indexBy(records, keyOf);
  const lines = added.flatMap((row) => lineRowsOf(row.id, byKey.get(keyOf(row))?.lines ?? []));
  await insertRows(db, 'old_order_lines', lines);
  return added.map(({ id }) => id);
}

async function reviseOrders(shop: Shop, changed: OldOrderPlan['changed']): Promise<void> {
  const { db } = shop;
  const records = new Map(changed.map(({ id, record }) => [id, record]));
  const ids = [...records.keys()];
  const orders = await withLines(shop, await db('old_orders').whereIn('id', ids).select());
  await db('old_order_lines').whereIn('order_id', ids).delete();
  for (const stored of orders) {
    const record = records.get(stored.id) ?? stored;
    const order = overlay(stored, record);
    await db('old_orders')
      .where({ id: stored.id })
      .update(columnsOf(order, digestOf(record)));
    await insertRows(db, 'old_order_lines', lineRowsOf(stored.id, order.lines));
  }
}

/** Takes a batch of different orders. It writes to the archive's own tables and nowhere else. */
export function storeOldOrders(shop: Shop, records: OldOrderRecord[]): Promise<OldOrderPlan> {
  return transact(shop, async (shop) => {
    const plan = await planOldOrders(shop, records);
    const ids = plan.changed.map(({ id }) => id);
    await recordRows<number[]>(shop, 'oldOrder', { ids, made: (made) => made }, async (shop) => {
      if (ids.length > 0) await reviseOrders(shop, plan.changed);
      return addOrders(shop, plan.fresh);
    });
    return plan;
  });
}
