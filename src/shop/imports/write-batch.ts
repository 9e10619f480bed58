import { isPresent } from '../../common/lists';
import { type ProductDraft, applySales } from '../catalog';
import { saveProducts } from '../products';
import { type Shop, markChanged, transact } from '../shop';
import { wantPictures } from './pictures';
import { type BatchStep, type NamedIds, completeDraft } from './plan-batch';
import { createOptionWriter } from './plan-options';
import { type WantedSale, writeSales } from './plan-sales';

async function readRelatedIds({ db }: Shop, steps: BatchStep[]): Promise<Map<string, number>> {
  const codes = steps.flatMap(({ plan }) => plan?.links?.relatedCodes ?? []);
  if (codes.length === 0) return new Map();
  const products = await db('products').whereIn('code', codes).select('code', 'id');
  return new Map(products.map(({ code, id }) => [code, id]));
}

async function draftSteps(
  shop: Shop,
  steps: BatchStep[],
  namedIds: NamedIds,
): Promise<Map<BatchStep, ProductDraft>> {
  const idsOfOptions = createOptionWriter(shop);
  const relatedIds = await readRelatedIds(shop, steps);
  const drafts = new Map<BatchStep, ProductDraft>();
  for (const step of steps) {
    if (!step.plan) continue;
    const { options, relatedCodes, sale } = step.plan.links ?? {};
    drafts.set(step, {
      ...(await completeDraft(shop, step.plan, namedIds)),
      optionIds: options && (await idsOfOptions(options)),
      relatedIds: relatedCodes?.map((code) => relatedIds.get(code)).filter(isPresent),
      ...(sale && { prices: undefined }),
    });
  }
  return drafts;
}

/** A price comes after its sale, lest a price that nobody was asked to pay become the prior one. */
async function writeSalesAndPrices(shop: Shop, savedIds: Map<BatchStep, number>): Promise<void> {
  const sales = new Map<number, WantedSale | null>();
  const drafts: ProductDraft[] = [];
  for (const [{ plan }, id] of savedIds) {
    const sale = plan?.links?.sale;
    if (sale !== undefined) sales.set(id, sale);
    if (sale && plan.draft.prices) drafts.push({ id, prices: plan.draft.prices });
  }
  if (sales.size === 0) return;
  await writeSales(shop, sales);
  await saveProducts(shop, drafts);
  await applySales(shop, [...sales.keys()]);
}

/** With `mayLag`, listings may show the batch late, until its import has ended. */
export async function writeBatch(
  shop: Shop,
  steps: BatchStep[],
  namedIds: NamedIds,
  { mayLag = true, unsettled }: { mayLag?: boolean; unsettled?: Set<number> } = {},
): Promise<void> {
  if (!steps.some((step) => step.plan || step.images)) return;
  let attempts = 0;
  await transact(shop, async (shop) => {
    // A transaction that is run again has lost the categories and values that it had made.
    if (attempts > 0) namedIds.clear();
    attempts += 1;

    const drafts = await draftSteps(shop, steps, namedIds);
    const ids = await saveProducts(shop, [...drafts.values()], { unsettled });
    if (mayLag && ids.length > 0) await markChanged(shop, 'imported');
    const savedIds = new Map([...drafts.keys()].map((step, index) => [step, ids[index] ?? 0]));
    await writeSalesAndPrices(shop, savedIds);
    const wanted = steps.flatMap((step) => {
      const productId = step.stored?.id ?? savedIds.get(step);
      const texts = step.item.imageTexts;
      return productId && step.images ? [{ productId, addresses: step.images, texts }] : [];
    });
    await wantPictures(shop, wanted);
  });
}
