import { groupBy, isPresent, unique } from '../../common/lists';
import { fromThousandths } from '../../common/quantities';
import { conflict } from '../../common/refusal';
import { queueJob } from '../../platform/jobs';
import { type ProductDraft, type RegularPrice, removeProducts, takesBackorders } from '../catalog';
import { COUNT, addressOf, cellKey } from '../journal';
import { saveProducts } from '../products';
import { indexProducts } from '../search';
import type { Shop } from '../shop';
import type { CountPlan, Manner, Step } from './types';

type Level = number | null;

const PARENT = cellKey('products', '', 'parent_id');
const WANTED_PICTURES = cellKey('picture_imports');

/** These set a figure outright. With those that take them back, they add up to nothing. */
const COUNTING_REASONS = ['import', 'correction', 'undo'];

const idOf = ({ entry }: Step): number => entry.record_id;

/** The products whose stock someone has set since. That figure is newer than the difference. */
async function findRecounted({ db }: Shop, steps: Step[]): Promise<Set<number>> {
  const recounted: number[] = [];
  for (const [mark = 0, same] of groupBy(steps, ({ entry }) => entry.marks?.stock_movements)) {
    const since = db('stock_movements')
      .whereIn('product_id', same.map(idOf))
      .where('id', '>', mark);
    void since
      .whereIn('reason', COUNTING_REASONS)
      .groupBy('product_id')
      .havingRaw('sum(change) <> 0');
    recounted.push(...(await since.pluck('product_id')));
  }
  return new Set(recounted);
}

async function planStock(shop: Shop, step: Step, isRecounted: boolean): Promise<CountPlan> {
  const [before, after] = step.cells[COUNT] as [Level, Level];
  const now = (step.now?.get(COUNT) ?? null) as Level;
  // A made product that stays keeps its pieces, for the day when it is shown again.
  if (step.entry.is_made || before === after || (isRecounted && now === before)) return {};
  if (isRecounted || (now === null) !== (after === null))
    return now === before ? {} : { cause: 'recounted' };
  if (before === null) return { count: null };
  if (after === null || now === null) {
    const lines = shop.db('order_lines').where({ product_id: idOf(step) });
    const sold = await lines.where('id', '>', step.entry.marks?.order_lines ?? 0).first('id');
    return { count: before, cause: sold && 'untracked' };
  }
  const count = now + before - after;
  if (count >= Math.min(0, before) || (await takesBackorders(shop, idOf(step)))) return { count };
  return { count: Math.min(0, before), cause: 'short' };
}

/** A variant has no variants. What has happened since may not leave room for an earlier place. */
async function refuseNesting({ db }: Shop, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const nested = db('products as v')
    .join('products as p', 'p.id', 'v.parent_id')
    .whereNot('p.type', 'single')
    .where((either) => void either.whereIn('v.id', ids).orWhereIn('p.id', ids));
  if (await nested.first('v.id')) throw conflict('nested', 'admin-products.product.unfitParent');
}

/** It puts other amounts into prices that exist, and writes nothing else. */
function isRepricing({ writes }: Step): boolean {
  const cells = [...writes.keys()].map(addressOf);
  return (
    cells.length > 0 &&
    cells.every(({ table, column }) => table === 'regular_prices' && column === 'amount')
  );
}

function pricesOf({ writes }: Step): RegularPrice[] {
  return [...writes].map(([key, amount]) => {
    const [currency, tier] = JSON.parse(addressOf(key).row) as unknown[];
    return { currency, tier, amount } as RegularPrice;
  });
}

function draftOf(step: Step): ProductDraft[] {
  const { count, writes, outcome } = step;
  const isRewritten = writes.size > 0 || outcome === 'hidden';
  if (!isRewritten && count === undefined) return [];
  const draft: ProductDraft = { id: idOf(step) };
  if (isRepricing(step)) draft.prices = pricesOf(step);
  else if (isRewritten) draft.fields = {};
  if (count !== undefined)
    draft.stock = { quantity: count && fromThousandths(count), cause: { reason: 'undo' } };
  return [draft];
}

/** The usual save works out variants, prices paid, their history, figures and search. */
async function settle(shop: Shop, steps: Step[]): Promise<void> {
  const moved = steps.filter(({ writes }) => writes.has(PARENT));
  await refuseNesting(shop, moved.map(idOf));
  const shrunk = [...moved, ...steps.filter(({ outcome }) => outcome === 'removed')];
  const named = unique(shrunk.map(({ now }) => now?.get(PARENT) as number | undefined));
  const parentIds = await shop.db('products').whereIn('id', named.filter(isPresent)).pluck('id');
  const drafts = [...steps.flatMap(draftOf), ...parentIds.map((id) => ({ id, fields: {} }))];
  if (drafts.length > 0) await saveProducts(shop, drafts);

  const productIds = steps.filter(({ writes }) => writes.get(WANTED_PICTURES)).map(idOf);
  if (productIds.length > 0) await queueJob(shop, 'imports.pictures', { productIds, attempt: 1 });
}

export const productManner: Manner = {
  findUsed: async ({ db }, ids) =>
    db('stock_movements').whereIn('product_id', ids).whereNotNull('order_id').pluck('product_id'),
  async planCounts(shop, steps) {
    const recounted = await findRecounted(shop, steps);
    const plans = new Map<number, CountPlan>();
    for (const step of steps)
      plans.set(idOf(step), await planStock(shop, step, recounted.has(idOf(step))));
    return plans;
  },
  async remove(shop, ids) {
    await removeProducts(shop, ids);
    await indexProducts(shop, ids);
  },
  writesItself: isRepricing,
  settle,
};
