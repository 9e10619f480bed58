/** Every change of points locks the account's balance row first, and so waits for any other. */
import { type Day, dayOf } from '../../common/dates';
import { sum } from '../../common/money';
import { onlyRow } from '../../platform/database';
import { addToAccountFigure } from '../customers';
import { type Shop, transact } from '../shop';
import type { PointCause, PointLot } from './types';

/** The same day of a later month, or that month's last day if it is shorter. */
function addMonths(day: Day, months: number): Day {
  const date = new Date(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months];
  const later = Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0));
  return new Date(later).toISOString().slice(0, 10);
}

/** The first to expire comes first. */
export function loadLots({ db }: Shop, accountId: number): Promise<PointLot[]> {
  return db('point_lots').where({ account_id: accountId }).orderBy(['last_day', 'id']).select();
}

/** Returns the new balance. */
async function addEntry(
  shop: Shop,
  accountId: number,
  entry: PointCause & { value: number; last_day?: Day },
): Promise<number> {
  const { db, clock } = shop;
  await db('point_entries').insert({ ...entry, account_id: accountId, created_at: clock.now() });
  const rows = await db('point_balances')
    .where({ account_id: accountId })
    .update({ balance: db.raw('balance + ?', [entry.value]) })
    .returning('balance');
  await addToAccountFigure(shop, accountId, 'points', entry.value);
  return onlyRow(rows).balance;
}

/** Inside a transaction. Writes off what has expired, and returns the balance that is left. */
export async function lockBalance(shop: Shop, accountId: number): Promise<number> {
  const key = { account_id: accountId };
  await shop.db('point_balances').insert(key).onConflict('account_id').ignore();
  let { balance } = onlyRow(await shop.db('point_balances').where(key).forUpdate().select());
  const today = dayOf(shop.clock.now());
  const expired = (await loadLots(shop, accountId)).filter((lot) => lot.last_day < today);
  for (const { id, remaining, source } of expired) {
    await shop.db('point_lots').where({ id }).delete();
    balance = await addEntry(shop, accountId, { kind: 'expiration', source, value: -remaining });
  }
  return balance;
}

async function credit(
  shop: Shop,
  accountId: number,
  value: number,
  cause: PointCause,
): Promise<number> {
  const last_day = addMonths(dayOf(shop.clock.now()), shop.settings['points.valid_months']);
  const balance = await addEntry(shop, accountId, { ...cause, value, last_day });
  // A debt is paid off first, and only the rest can be spent or expire.
  const remaining = Math.min(value, balance);
  if (remaining > 0) {
    const lot = { account_id: accountId, source: cause.source ?? '', remaining, last_day };
    await shop.db('point_lots').insert(lot);
  }
  return balance;
}

/** The oldest points go first, except that a cause takes back its own before any others. */
async function debit(
  shop: Shop,
  accountId: number,
  points: number,
  cause: PointCause,
): Promise<number> {
  const lots = await loadLots(shop, accountId);
  const isOwn = (lot: PointLot): boolean => lot.source === cause.source;
  let owed = points;
  for (const { id, remaining } of [...lots.filter(isOwn), ...lots.filter((lot) => !isOwn(lot))]) {
    if (owed <= 0) break;
    const lot = shop.db('point_lots').where({ id });
    await (remaining > owed ? lot.update({ remaining: remaining - owed }) : lot.delete());
    owed -= remaining;
  }
  return addEntry(shop, accountId, { ...cause, value: -points });
}

/** After `lockBalance`. It may go below zero: a caller that spends checks the balance first. */
export function movePoints(
  shop: Shop,
  accountId: number,
  value: number,
  cause: PointCause,
): Promise<number> {
  return value > 0 ? credit(shop, accountId, value, cause) : debit(shop, accountId, -value, cause);
}

/**
 * Brings what one source has given to what is due from it, so repeating it changes nothing.
 * Points that have expired are gone already, and are not taken back a second time.
 */
export async function settleSource(
  shop: Shop,
  accountId: number,
  cause: PointCause & { source: string },
  dueAfter: (given: number) => number | Promise<number>,
): Promise<void> {
  await transact(shop, async (shop) => {
    await lockBalance(shop, accountId);
    const entries = await shop
      .db('point_entries')
      .where({ account_id: accountId, source: cause.source })
      .select();
    const total = (kind: string): number =>
      sum(entries.filter((entry) => entry.kind === kind).map((entry) => entry.value));
    const given = total(cause.kind);
    const change = Math.max(await dueAfter(given), -total('expiration')) - given;
    if (change !== 0) await movePoints(shop, accountId, change, cause);
  });
}
