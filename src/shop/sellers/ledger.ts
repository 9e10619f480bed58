/** What the shop owes sellers and influencers, in EUR. Every change locks the balance row first. */
import { DAY, type Instant } from '../../common/dates';
import { type Paged, type Slice, groupBy } from '../../common/lists';
import { type Minor, formatMoney, sum } from '../../common/money';
import { invalidFields } from '../../common/refusal';
import { countRows, insertRow, insertRows, onlyRow } from '../../platform/database';
import { type Order, amountDue } from '../orders';
import { type Shop, transact } from '../shop';

/** The time in which a consumer may withdraw. */
const HOLDING_TIME = 14 * DAY;

export interface Earning {
  accountId: number;
  /** Names one cause within the account, such as `sale:12`. */
  source: string;
  orderId: number;
  /** All that the source is worth now. */
  amount: Minor;
  /** From when it is owed; null while that is not known. */
  availableAt: Instant | null;
}

export interface Earnings {
  earned: Minor;
  paid: Minor;
  /** Earned, and not owed yet. */
  waiting: Minor;
  /** What can be paid out now. A refund after a payout can take it below zero. */
  available: Minor;
}

export interface Payout {
  id: number;
  paidAt: Instant;
  amount: Minor;
  note: string;
}

export interface NewPayout {
  accountId: number;
  amount: Minor;
  note?: string;
  /** A payout with the key of an earlier one is not recorded again. */
  key?: string;
  staffId?: number;
}

export interface Entry {
  amount: Minor;
  available_at: Instant | null;
}

/** An order earns nothing until it has been paid. */
export function hasEarned(order: Pick<Order, 'paid_at'>): boolean {
  return order.paid_at !== null;
}

/** From when the money for an order is owed. It never is before the shop has been paid in full. */
export function owedFrom(order: Order): Instant | null {
  const isPaid = hasEarned(order) && amountDue(order) === 0;
  return isPaid && order.delivered_at !== null ? order.delivered_at + HOLDING_TIME : null;
}

async function lockBalance({ db }: Shop, accountId: number): Promise<void> {
  const key = { account_id: accountId };
  await db('earning_balances').insert(key).onConflict('account_id').ignore();
  await db('earning_balances').where(key).forUpdate().first('earned');
}

/** Rows never change, so money moves to another date by a reversal and a new row. */
function correctionsOf(entries: Entry[], { amount, availableAt }: Earning): Entry[] {
  const byDate = groupBy(entries, (entry) => entry.available_at);
  if (!byDate.has(availableAt)) byDate.set(availableAt, []);
  return [...byDate]
    .map(([date, booked]) => ({
      available_at: date,
      amount: (date === availableAt ? amount : 0) - sum(booked.map((entry) => entry.amount)),
    }))
    .filter((entry) => entry.amount !== 0);
}

/** Brings what one source has earned to `amount`, so repeating it changes nothing. */
export async function settleEarning(shop: Shop, earning: Earning): Promise<void> {
  const { accountId: account_id, source, orderId: order_id } = earning;
  await transact(shop, async (shop) => {
    await lockBalance(shop, account_id);
    const entries = await shop.db('earning_entries').where({ account_id, source }).select();
    const added = correctionsOf(entries, earning);
    if (added.length === 0) return;
    const cause = { account_id, source, order_id, created_at: shop.clock.now() };
    const rows = added.map((entry) => ({ ...entry, ...cause }));
    await insertRows(shop.db, 'earning_entries', rows);
    await shop
      .db('earning_balances')
      .where({ account_id })
      .increment('earned', sum(added.map((entry) => entry.amount)));
  });
}

/** In one query. An account that has earned nothing is left out. */
export async function loadEarningsOf(
  { db, clock }: Shop,
  accountIds: number[],
): Promise<Map<number, Earnings>> {
  const waitingSum = db('earning_entries as e')
    .whereRaw('e.account_id = b.account_id')
    .whereRaw('(e.available_at is null or e.available_at > ?)', [clock.now()])
    .select(db.raw('cast(coalesce(sum(e.amount), 0) as bigint)'));
  const rows = await db('earning_balances as b')
    .whereIn('b.account_id', accountIds)
    .select<(Earnings & { account_id: number })[]>('b.*', waitingSum.as('waiting'));
  return new Map(
    rows.map(({ account_id, earned, paid, waiting }) => [
      account_id,
      { earned, paid, waiting, available: earned - paid - waiting },
    ]),
  );
}

export async function loadEarnings(shop: Shop, accountId: number): Promise<Earnings> {
  const earnings = (await loadEarningsOf(shop, [accountId])).get(accountId);
  return earnings ?? { earned: 0, paid: 0, waiting: 0, available: 0 };
}

/** Notes money that staff have sent. It may not be more than is owed. Returns the payout's id. */
export async function recordPayout(shop: Shop, payout: NewPayout): Promise<number> {
  const { accountId: account_id, amount, note = '', key, staffId: staff_id } = payout;
  return transact(shop, async (shop) => {
    await lockBalance(shop, account_id);
    const same = key ? await shop.db('payouts').where({ account_id, key }).pluck('id') : [];
    if (same.length > 0) return onlyRow(same);
    const { available } = await loadEarnings(shop, account_id);
    if (amount <= 0 || amount > available) {
      const values = { available: formatMoney(Math.max(0, available), 'EUR', 'sk') };
      throw invalidFields({ amount: { key: 'sellers.payouts.notOwed', values } });
    }
    await shop.db('earning_balances').where({ account_id }).increment('paid', amount);
    const row = { account_id, amount, note, key, staff_id, paid_at: shop.clock.now() };
    return insertRow(shop.db, 'payouts', row);
  });
}

/** The latest first. */
export async function listPayouts(
  { db }: Shop,
  accountId: number,
  { offset, limit }: Slice = { offset: 0, limit: 10 },
): Promise<Paged<Payout>> {
  const query = db('payouts').where({ account_id: accountId });
  const total = await countRows(query);
  const items = await query
    .orderBy('id', 'desc')
    .offset(offset)
    .limit(limit)
    .select('id', 'paid_at as paidAt', 'amount', 'note');
  return { items, total };
}
