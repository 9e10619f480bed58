/** Levels that another system has counted, by the products' codes. */
import { chunk, indexBy } from '../../common/lists';
import { unitFault } from '../../common/measure-phrases';
import type { Phrase } from '../../common/phrases';
import { restBetweenSteps } from '../../platform/database/batches';
import { type StockCause, refreshFigures, writeStockCounts } from '../catalog';
import { type Shop, markChanged, markProductsChanged, transact } from '../shop';
import { type StockedProduct, stockedProducts } from './stock-keeping';

/** This many take about 15 ms, for which a shopper's request may have to wait. */
export const COUNTS_IN_A_STEP = 250;

export interface CountByCode {
  code: string;
  /** Null stops tracking. */
  stock: number | null;
}

export interface CountFault {
  /** The count's place in its list. */
  index: number;
  field: keyof CountByCode;
  phrase: Phrase | string;
}

export interface CheckedCount {
  id: number;
  quantity: number | null;
}

export async function listStockedByCode(shop: Shop, codes: string[]): Promise<StockedProduct[]> {
  return (await stockedProducts(shop).whereIn('p.code', codes)) as StockedProduct[];
}

/** Reads only, so that a list is refused before any of it is written. */
export async function checkCounts(
  shop: Shop,
  given: CountByCode[],
): Promise<{ counts: CheckedCount[]; faults: CountFault[] }> {
  const counts: CheckedCount[] = [];
  const faults: CountFault[] = [];
  const seen = new Set<string>();
  for (const [step, batch] of chunk([...given.entries()], 4 * COUNTS_IN_A_STEP).entries()) {
    if (step > 0) await restBetweenSteps();
    const codes = batch.map(([, { code }]) => code);
    const products = indexBy(await listStockedByCode(shop, codes), ({ code }) => code);
    const others = codes.filter((code) => !products.has(code));
    const stockless = new Set(await shop.db('products').whereIn('code', others).pluck('code'));
    for (const [index, { code, stock }] of batch) {
      const product = products.get(code);
      const refuseCode = (name: string): number =>
        faults.push({ index, field: 'code', phrase: { key: name, values: { codes: code } } });
      const fault = stock !== null && unitFault(stock, product?.sold_by);
      if (seen.has(code)) refuseCode('admin-stock.repeatedCode');
      else if (stockless.has(code)) refuseCode('admin-stock.noOwnStock');
      else if (!product) refuseCode('admin-stock.unknownCode');
      else if (fault) faults.push({ index, field: 'stock', phrase: fault });
      else counts.push({ id: product.id, quantity: stock });
      seen.add(code);
    }
  }
  return { counts, faults };
}

async function writeStep(shop: Shop, counts: CheckedCount[], cause: StockCause): Promise<number> {
  const changedIds = await writeStockCounts(
    shop,
    counts.map((count) => ({ ...count, cause })),
  );
  await refreshFigures(shop, changedIds, ['stock']);
  await markProductsChanged(shop, changedIds);
  return changedIds.length;
}

/** Answers how many differed. Each step commits by itself, so a list sent again ends the same. */
export async function writeCounts(
  shop: Shop,
  counts: CheckedCount[],
  note: string,
): Promise<number> {
  const cause: StockCause = { reason: 'correction', note };
  if (counts.length <= COUNTS_IN_A_STEP)
    return transact(shop, (shop) => writeStep(shop, counts, cause));
  let changed = 0;
  const byId = counts.toSorted((one, other) => one.id - other.id);
  for (const step of chunk(byId, COUNTS_IN_A_STEP)) {
    changed += await transact(shop, async (shop) => {
      const count = await writeStep(shop, step, cause);
      if (count > 0) await markChanged(shop, 'imported');
      return count;
    });
    await restBetweenSteps();
  }
  // Listings that lagged behind the steps catch up on the next request.
  if (changed > 0) await markChanged(shop, 'offers');
  return changed;
}
