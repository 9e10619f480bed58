import { DEFAULT_LANGUAGE } from '../../common/markets';
import { openCatalog } from '../../formats/catalog';
import { type ProductDraft, loadCategoryTree } from '../catalog';
import { type BatchStep, type NamedIds, completeDraft, planBatch } from './plan-batch';
import type { ImportKind } from './types';
import { checkCatalog } from './check-catalog';
import { createPriceRules } from './price-rules';
import { describeChanges } from './changes';
import { wantPictures } from './pictures';
import { watchForLeftVariants } from './left-behind';
import { type Shop, markChanged, transact } from '../shop';
import { saveProducts } from '../products';

async function writeBatch(shop: Shop, steps: BatchStep[], namedIds: NamedIds): Promise<void> {
  if (!steps.some((step) => step.plan || step.images)) return;
  let attempts = 0;
  await transact(shop, async (shop) => {
    // A transaction that is run again has lost the categories and values that it had made.
    if (attempts > 0) namedIds.clear();
    attempts += 1;

    const drafts = new Map<BatchStep, ProductDraft>();
    for (const step of steps) {
      if (step.plan) drafts.set(step, await completeDraft(shop, step.plan, namedIds));
    }
    const ids = await saveProducts(shop, [...drafts.values()]);
    if (ids.length > 0) await markChanged(shop, 'imported');
    const savedIds = new Map([...drafts.keys()].map((step, index) => [step, ids[index]]));
    const wanted = steps.flatMap((step) => {
      const productId = step.stored?.id ?? savedIds.get(step);
      return productId && step.images ? [{ productId, addresses: step.images }] : [];
    });
    await wantPictures(shop, wanted);
  });
}

/** Each batch is compared with the shop and then committed whole, so a rerun carries on. */
export const catalogImport: ImportKind = (shop, source, options) => {
  const file = openCatalog(source, { ...options, now: shop.clock.now() });
  if (!file) return undefined;
  return {
    kind: 'catalog',
    format: file.format,
    async check(findings) {
      const rules = createPriceRules(shop, options, findings);
      const catalog = await checkCatalog(shop, file, rules, findings, options);
      return {
        total: catalog.total,
        async *apply() {
          const tree = await loadCategoryTree(shop, DEFAULT_LANGUAGE);
          const settings = {
            rules,
            tree,
            images: options.images ?? true,
            counted: catalog.counted,
          };
          const namedIds: NamedIds = new Map();
          const leavesVariants = watchForLeftVariants();
          for (const items of catalog.batches()) {
            const { steps, counts, leavesParentStock } = await planBatch(shop, items, settings);
            if (!options.dryRun) await writeBatch(shop, steps, namedIds);
            if (options.onChange) describeChanges(steps).forEach(options.onChange);
            if (steps.some((step) => step.images)) findings.warn('picturesLater');
            if (leavesParentStock) findings.warn('parentStock');
            if (leavesVariants(steps)) findings.warn('leftVariants');
            yield counts;
          }
          // Listings that lagged behind the batches catch up on the next request.
          if (!options.dryRun) await markChanged(shop, 'offers');
        },
      };
    },
  };
};
