/** What follows from a change of products: their variants' values and names, and the prices paid. */
import { chunk, indexBy, isPresent, unique } from '../../common/lists';
import { idList } from '../../platform/database';
import { type Shop, markProductsChanged } from '../shop';
import { refreshFigures } from './figures';
import { dropRepeatedPrices } from './regular-prices';
import type { FamilyMember } from './types';
import { settleVariants } from './write-families';
import { writePaidPrices } from './write-prices';

const MOST_IDS = 500;

/** These products, and their variants. */
export async function readWithVariants({ db }: Shop, ids: number[]): Promise<FamilyMember[]> {
  const members: FamilyMember[] = [];
  for (const batch of chunk(ids, MOST_IDS)) {
    const rows = db('products').whereIn('id', batch).orWhereIn('parent_id', batch);
    for (const row of await rows.select('id', 'parent_id')) members.push(row);
  }
  return [...indexBy(members, ({ id }) => id).values()];
}

/** Locks the products and their parents, so that two writers of one family take turns. */
export async function lockFamilies({ db }: Shop, ids: number[]): Promise<FamilyMember[]> {
  if (ids.length === 0) return [];
  const parentIds = db('products').whereIn('id', idList(db, ids)).select('parent_id');
  return db('products')
    .whereIn('id', idList(db, ids).union(parentIds))
    .orderBy('id')
    .forNoKeyUpdate()
    .select('id', 'parent_id');
}

export function parentIdsOf(products: FamilyMember[]): number[] {
  return unique(products.map((product) => product.parent_id).filter(isPresent));
}

/** Returns the ids of the products whose prices have changed. */
export async function settlePrices(shop: Shop, products: FamilyMember[]): Promise<number[]> {
  const changedIds: number[] = [];
  for (const batch of chunk(products, MOST_IDS)) {
    await dropRepeatedPrices(shop, batch);
    changedIds.push(...(await writePaidPrices(shop, batch)));
  }
  return changedIds;
}

/** Sets what shoppers pay by the sales that run now. Call it in a transaction. */
export async function applySales(shop: Shop, ids: number[]): Promise<void> {
  await markProductsChanged(shop, await settlePrices(shop, await lockFamilies(shop, ids)));
}

/** Call it through `refreshFamilies`, which also keeps search up to date. */
export async function settleFamilies(shop: Shop, parentIds: number[]): Promise<void> {
  await lockFamilies(shop, parentIds);
  await settleVariants(shop, parentIds);
  await refreshFigures(shop, await settlePrices(shop, await readWithVariants(shop, parentIds)));
  await markProductsChanged(shop, parentIds);
}

/** One step of `settleFamilies` for a large family. */
export async function settleSomeVariants(
  shop: Shop,
  parentId: number,
  ids: number[],
): Promise<void> {
  const locked = await lockFamilies(shop, ids);
  const variants = locked.filter((product) => product.parent_id === parentId);
  const variantIds = variants.map(({ id }) => id);
  await settleVariants(shop, [parentId], variantIds);
  await settlePrices(shop, variants);
  await refreshFigures(shop, variantIds);
  await markProductsChanged(shop, [parentId]);
}
