import { chunk, unique } from '../../common/lists';
import { restBetweenSteps } from '../../platform/database/batches';
import { queueJob } from '../../platform/jobs';
import { afterCommit } from '../../platform/platform';
import { translator } from '../../platform/translations';
import { applySales, deletePriceList, readWithVariants } from '../catalog';
import { COUNT, type ShapeName, cellKey } from '../journal';
import { settleImportedPoints } from '../loyalty';
import { forgetImportedSubscribers } from '../newsletter';
import { type Shop, transact } from '../shop';
import { productManner } from './products';
import type { CountPlan, Manner, Step } from './types';

const REPRICED_IN_A_STEP = 200;

/** A later import that has stated the points stands. */
function planPoints({ cells, now }: Step): CountPlan {
  const [before, after] = cells[COUNT] as [number | null, number | null];
  const held = now?.get(COUNT) ?? null;
  if (held === before) return {};
  return held === after ? { count: before } : { cause: 'changed' };
}

const account: Manner = {
  findUsed: async ({ db }, ids) =>
    db('point_entries')
      .whereIn('account_id', ids)
      .whereNot({ source: 'import' })
      .pluck('account_id'),
  planCounts: async (_shop, steps) =>
    new Map(steps.map((step) => [step.entry.record_id, planPoints(step)])),
  async settle(shop, steps) {
    for (const { entry, count } of steps) {
      if (count === undefined) continue;
      const [language] = await shop.db('accounts').where({ id: entry.record_id }).pluck('language');
      const note = translator(language ?? 'sk')('admin-imports.customers.pointsNote');
      await settleImportedPoints(shop, entry.record_id, count ?? 0, note);
    }
  },
};

const voucher: Manner = {
  findUsed: async ({ db }, ids) =>
    db('orders').whereIn('voucher_id', ids).distinct().pluck('voucher_id') as Promise<number[]>,
};

function listOnSale({ now, writes }: Step): number[] {
  const key = cellKey('sales', '', 'product_ids');
  return [now?.get(key) ?? [], writes.get(key) ?? []].flat() as number[];
}

async function repriceInSteps(shop: Shop, ids: number[]): Promise<void> {
  const family = await readWithVariants(shop, ids);
  for (const batch of chunk(family, REPRICED_IN_A_STEP)) {
    await transact(shop, (shop) =>
      applySales(
        shop,
        batch.map(({ id }) => id),
      ),
    );
    await restBetweenSteps();
  }
}

/** The job sees to categories, to starts and ends, and to steps that a crash cuts off. */
const sale: Manner = {
  async settle(shop, steps) {
    await queueJob(shop, 'sales.check', {}, { uniqueKey: 'sales undone' });
    await afterCommit(shop, (shop) => repriceInSteps(shop, unique(steps.flatMap(listOnSale))));
  },
};

/** Prices and customers name a list by its key. */
const priceList: Manner = {
  async findUsed({ db }, ids, { released }) {
    const used: number[] = [];
    for (const { id, key } of await db('price_lists').whereIn('id', ids).select()) {
      const priced = await db('regular_prices').where('tier', key).pluck('product_id');
      const members = await db('accounts').where('price_group', key).pluck('id');
      const stays =
        (...names: string[]) =>
        (each: number) =>
          names.every((name) => !released.has(`${name} ${each}`));
      if (
        priced.some(stays('products', 'regular_prices.')) ||
        members.some(stays('accounts', 'accounts.price_group'))
      )
        used.push(id);
    }
    return used;
  },
  async remove(shop, ids) {
    for (const id of ids) await deletePriceList(shop, id);
  },
};

/** Variants are named by their values. */
const value: Manner = {
  async settle(shop, steps) {
    if (steps.some(({ writes }) => writes.size > 0)) await queueJob(shop, 'products.families');
  },
};

/** A move can take a category's products into a sale, or out of one. */
const category: Manner = {
  async settle(shop, steps) {
    const ids = steps.flatMap(({ entry, restored }) =>
      restored.includes('slug') ? entry.record_id : [],
    );
    const texts = shop.db('category_texts').whereIn('category_id', ids);
    // An import may have handed its address to another category.
    for (const row of await texts.select('slug', 'category_id'))
      await shop.db('category_slugs').insert(row).onConflict('slug').merge();
    if (steps.some(({ restored }) => restored.includes('parent_id')))
      await queueJob(shop, 'sales.run');
  },
};

/** A shape that is not here needs only its rows written, and its topics raised. */
export const MANNERS: Partial<Record<ShapeName, Manner>> = {
  product: productManner,
  account,
  subscriber: { remove: forgetImportedSubscribers },
  voucher,
  sale,
  priceList,
  value,
  category,
};
