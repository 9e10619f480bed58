import { z } from 'zod';
import { DAY, dayOf } from '../../common/dates';
import { integer, parseFields, requiredText } from '../../common/fields';
import type { Paged, Slice } from '../../common/lists';
import { sum } from '../../common/money';
import { found, invalidFields } from '../../common/refusal';
import { countRows } from '../../platform/database';
import { defineJob } from '../../platform/jobs';
import { type Shop, transact } from '../shop';
import { loadLots, lockBalance, movePoints } from './ledger';
import type { PointEntry, PointLot, PointStanding } from './types';

const ADJUSTMENT = z.object({
  value: integer(-1_000_000, 1_000_000).refine((value) => value !== 0, 'loyalty.errors.zero'),
  note: requiredText(),
});

function writeOffExpired(shop: Shop, accountId: number): Promise<number> {
  return transact(shop, (shop) => lockBalance(shop, accountId));
}

/** A reader never sees points past their date, even before the daily job has come. */
async function loadLiveLots(shop: Shop, accountId: number): Promise<PointLot[]> {
  const lots = await loadLots(shop, accountId);
  const today = dayOf(shop.clock.now());
  const live = lots.filter((lot) => lot.last_day >= today);
  if (live.length < lots.length) await writeOffExpired(shop, accountId);
  return live;
}

export async function loadPointStanding(shop: Shop, accountId: number): Promise<PointStanding> {
  const lots = await loadLiveLots(shop, accountId);
  const [balance = 0] = await shop
    .db('point_balances')
    .where({ account_id: accountId })
    .pluck('balance');
  const lastDay = lots[0]?.last_day;
  const points = sum(lots.filter((lot) => lot.last_day === lastDay).map((lot) => lot.remaining));
  return { balance, nextExpiry: lastDay ? { points, lastDay } : null };
}

/** The newest first; without a slice, all of it. */
export async function listPointHistory(
  shop: Shop,
  accountId: number,
  slice?: Slice,
): Promise<Paged<PointEntry>> {
  await loadLiveLots(shop, accountId);
  const query = shop.db('point_entries').where({ account_id: accountId });
  const total = await countRows(query);
  if (slice) query.offset(slice.offset).limit(slice.limit);
  return {
    items: await query.orderByRaw('created_at desc, id desc').select(),
    total,
  };
}

/** A change by staff, whose note the customer sees. Returns the new balance. */
export async function adjustPoints(
  shop: Shop,
  accountId: number,
  change: { value: unknown; note: unknown; staffId?: number },
): Promise<number> {
  const { value, note } = parseFields(ADJUSTMENT, change);
  return transact(shop, async (shop) => {
    found(await shop.db('accounts').where({ id: accountId }).first('id'));
    const balance = await lockBalance(shop, accountId);
    if (value < 0 && balance + value < 0)
      throw invalidFields({ value: 'loyalty.errors.belowZero' });
    return movePoints(shop, accountId, value, {
      kind: 'manual',
      name: note,
      staff_id: change.staffId ?? null,
    });
  });
}

/** One short transaction for each account. */
export async function expirePoints(shop: Shop): Promise<void> {
  const accountIds = await shop
    .db('point_lots')
    .where('last_day', '<', dayOf(shop.clock.now()))
    .distinct()
    .pluck('account_id');
  for (const accountId of accountIds) await writeOffExpired(shop, accountId);
}

export const pointsExpireJob = defineJob('points.expire', expirePoints, { every: DAY });
