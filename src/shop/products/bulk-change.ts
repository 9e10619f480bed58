import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Minor } from '../../common/money';
import { defineJob, queueJob } from '../../platform/jobs';
import {
  type BulkChange,
  PRICE_KINDS,
  type ProductFilter,
  type RegularPrice,
  amountOf,
  changesPrices,
  countBulkProducts,
  draftBulkChange,
  planBulkChange,
  planPriceShifts,
  takeBulkBatch,
  waitsForEarlierChange,
} from '../catalog';
import { beginChange, endChange, isRecording, withinChange } from '../journal';
import { type Shop, transact } from '../shop';
import { BATCH } from './run-sales';
import { saveProducts } from './save-products';

interface BatchResult {
  isDone: boolean;
  /** The products of this batch, with their regular price in euros if the change is of prices. */
  products: { id: number; from?: Minor | null; to?: Minor | null }[];
}

export interface BulkResult extends BatchResult {
  total: number;
}

async function changeBatch(shop: Shop, changeId: number): Promise<BatchResult> {
  const batch = await takeBulkBatch(shop, changeId, BATCH);
  if (!batch) return { isDone: true, products: [] };
  const { change, ids, isLast } = batch;
  const products: BatchResult['products'] = [];
  if (changesPrices(change)) {
    const shifts = await planPriceShifts(shop, ids, change);
    const inEuros = (prices: RegularPrice[]): Minor | null => amountOf(prices, PRICE_KINDS.price);
    products.push(
      ...shifts.map(({ id, from, to }) => ({ id, from: inEuros(from), to: inEuros(to) })),
    );
    await saveProducts(
      shop,
      shifts.filter(({ isFollower }) => !isFollower).map(({ id, to }) => ({ id, prices: to })),
    );
  } else {
    products.push(...ids.map((id) => ({ id })));
    const drafts = await draftBulkChange(shop, ids, change);
    if (drafts.length > 0) await saveProducts(shop, drafts);
  }
  return { isDone: isLast, products };
}

interface BulkJob {
  id: number;
  /** In the journal. */
  changeId?: number;
}

/** A change that has been undone meanwhile only takes its products off the plan. */
async function recordBatch(shop: Shop, { id, changeId }: BulkJob): Promise<BatchResult> {
  if (changeId && !(await isRecording(shop, changeId)))
    return { isDone: (await takeBulkBatch(shop, id, BATCH))?.isLast ?? true, products: [] };
  const result = await withinChange(shop, changeId, () => changeBatch(shop, id));
  if (changeId && result.isDone) await endChange(shop, changeId);
  return result;
}

/** Changes the first batch at once, and leaves the rest to a job. Such jobs run in turn. */
export async function startBulkChange(
  shop: Shop,
  change: BulkChange,
  choice: number[] | ProductFilter,
  name = '',
): Promise<BulkResult> {
  return transact(shop, async (shop) => {
    const id = await planBulkChange(shop, change, choice);
    const total = await countBulkProducts(shop, id);
    const kind = `admin-products.bulk.${change.action}`;
    const job = { id, changeId: await beginChange(shop, { kind, name }) };
    const first = (await waitsForEarlierChange(shop, id))
      ? { isDone: false, products: [] }
      : await recordBatch(shop, job);
    if (!first.isDone) await queueJob(shop, 'products.bulk', job);
    return { ...first, total };
  });
}

async function finishBulkChange(shop: Shop, job: BulkJob): Promise<void> {
  while (!(await transact(shop, (shop) => recordBatch(shop, job))).isDone) await letOthersRun();
}

export const productsBulkJob = defineJob('products.bulk', finishBulkChange);
