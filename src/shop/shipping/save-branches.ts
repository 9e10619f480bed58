import { hash } from 'node:crypto';
import type { Instant } from '../../common/dates';
import type { Branch } from '../../common/pickup';
import { type NewRow, insertRows } from '../../platform/database';
import { type Shop, markChanged, transact } from '../shop';

const BATCH_SIZE = 200;

export interface KnownBranch extends Pick<Branch, 'code' | 'country' | 'active' | 'isLocker'> {
  checksum: string;
}

export interface BranchCounts {
  created: number;
  updated: number;
  unchanged: number;
}

export interface BranchChanges {
  company: number;
  branches: Branch[];
  /** Codes of branches that the carrier no longer lists. */
  gone?: string[];
  dryRun?: boolean;
}

function checksumOf(branch: Branch): string {
  return hash('sha1', JSON.stringify(branch), 'base64');
}

function rowOf(branch: Branch): Omit<NewRow<'branches'>, 'company'> {
  const {
    isLocker,
    takesCash,
    takesCard,
    maxWeightGrams,
    hours,
    photos,
    holidayFrom,
    holidayUntil,
    ...columns
  } = branch;
  return {
    ...columns,
    holiday_from: holidayFrom ?? null,
    holiday_until: holidayUntil ?? null,
    is_locker: isLocker,
    takes_cash: takesCash,
    takes_card: takesCard,
    max_weight_grams: maxWeightGrams,
    hours: JSON.stringify(hours),
    photos: JSON.stringify(photos),
    checksum: checksumOf(branch),
  };
}

function* inBatches<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE)
    yield items.slice(start, start + BATCH_SIZE);
}

export function listKnownBranches({ db }: Shop, company: number): Promise<KnownBranch[]> {
  return db('branches')
    .where({ company, is_outside: false })
    .select('code', 'country', 'active', 'checksum', 'is_locker as isLocker');
}

/** A branch that is already stored keeps its public id. */
async function writeBatch(shop: Shop, company: number, branches: Branch[]): Promise<void> {
  const [first] = branches;
  if (!first) return;
  const taken = await shop
    .db('branches')
    .where({ is_outside: false })
    .whereNot({ company })
    .whereIn(
      'code',
      branches.map((branch) => branch.code),
    )
    .pluck('code');
  const rows = branches.map((branch) => ({
    ...rowOf(branch),
    company,
    is_prefixed: taken.includes(branch.code),
  }));
  await insertRows(shop.db, 'branches', rows, (insert) =>
    insert.onConflict(['code', 'company', 'is_outside']).merge(Object.keys(rowOf(first))),
  );
}

/** Branches are closed and never deleted, so that an id never passes to another carrier. */
async function closeBatch({ db }: Shop, company: number, codes: string[]): Promise<void> {
  await db('branches')
    .where({ company, is_outside: false })
    .whereIn('code', codes)
    .update({ active: false, checksum: '' });
}

/** Writes one batch for each step. Searches see the new list once all of it is there. */
export async function* saveBranches(
  shop: Shop,
  { company, branches, gone = [], dryRun }: BranchChanges,
): AsyncGenerator<BranchCounts> {
  const known = new Map(
    (await listKnownBranches(shop, company)).map((each) => [each.code, each.checksum]),
  );
  try {
    for (const batch of inBatches(branches)) {
      const changed = batch.filter((branch) => known.get(branch.code) !== checksumOf(branch));
      const updated = changed.filter((branch) => known.has(branch.code)).length;
      if (!dryRun && changed.length > 0)
        await transact(shop, (shop) => writeBatch(shop, company, changed));
      yield {
        created: changed.length - updated,
        updated,
        unchanged: batch.length - changed.length,
      };
    }
    for (const codes of inBatches(gone)) {
      if (!dryRun) await transact(shop, (shop) => closeBatch(shop, company, codes));
      yield { created: 0, updated: codes.length, unchanged: 0 };
    }
  } finally {
    // Also when nothing differed, since an interrupted run may have written without saying so.
    if (!dryRun) await markChanged(shop, 'branches');
  }
}

/** Keeps what an outside service says of a chosen point, for the cart and the order to read. */
export async function keepOutsideBranch(
  shop: Shop,
  company: number,
  branch: Branch,
): Promise<void> {
  await transact(shop, async ({ db }) => {
    await db('branches')
      .insert({ ...rowOf(branch), company, is_outside: true })
      .onConflict(['code', 'company', 'is_outside'])
      .merge();
  });
}

export async function lastBranchRefresh(
  { db }: Shop,
  company: number,
): Promise<Instant | undefined> {
  const [moment] = await db('branch_refreshes').where({ company }).pluck('refreshed_at');
  return moment;
}

export async function noteBranchRefresh({ db, clock }: Shop, company: number): Promise<void> {
  await db('branch_refreshes')
    .insert({ company, refreshed_at: clock.now() })
    .onConflict('company')
    .merge();
}
