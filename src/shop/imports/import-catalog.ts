import { setImmediate as letOthersRun } from 'node:timers/promises';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { type CatalogFile, type CatalogItem, openCatalog } from '../../formats/catalog';
import { loadCategoryTree, savePriceList } from '../catalog';
import { settleFamiliesInSteps } from '../products';
import { Examples } from './examples';
import { type BatchSettings, type NamedIds, planBatch } from './plan-batch';
import { placeBareNames } from './bare-categories';
import type { ImportKind, ImportOptions, RecognisedImport } from './types';
import { withHeldCodes } from './held-codes';
import { checkCatalog } from './check-catalog';
import { createPriceRules } from './price-rules';
import { describeChanges } from './changes';
import { findNewLists } from './check-lists';
import { checkLanguage, hasOwnMarket, inLanguage, isSecondLanguage } from './second-language';
import { Spool } from './spool';
import { writeBatch } from './write-batch';
import { narrowFile, narrowRules } from './only-fields';
import { watchForSurprises } from './surprises';
import { watchForLeftVariants } from './left-behind';
import { type Shop, markChanged } from '../shop';

/** A product may recommend one that a later batch makes, so these are set once more at the end. */
async function writeRelated(
  shop: Shop,
  waiting: Spool<CatalogItem>,
  settings: BatchSettings,
): Promise<void> {
  for (const items of waiting.batches()) {
    await writeBatch(shop, (await planBatch(shop, items, settings)).steps, new Map());
    await letOthersRun();
  }
}

/** A product that no list or search shows. */
function isUnseen({ parentCode, visible, unlisted }: CatalogItem): boolean {
  return !parentCode && (visible === false || unlisted === true);
}

/** Each batch is compared with the shop and then committed whole, so a rerun carries on. */
export function importOfCatalog(
  shop: Shop,
  file: CatalogFile,
  options: ImportOptions,
): RecognisedImport {
  const { language } = options;
  return {
    kind: 'catalog',
    format: file.format,
    async check(findings) {
      const rules = narrowRules(createPriceRules(shop, options, findings), options.only);
      const catalog = await checkCatalog(shop, file, rules, findings, options);
      if (!language) await checkLanguage(shop, catalog.batches(), findings);
      const newLists = await findNewLists(shop, file, findings);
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
          if (!options.dryRun) for (const list of newLists) await savePriceList(shop, list);
          const waiting = new Spool<CatalogItem>();
          const namedIds: NamedIds = new Map();
          const unsettled = new Set<number>();
          const leavesVariants = watchForLeftVariants();
          const surprises = watchForSurprises();
          const unseen = new Examples('unseenProducts');
          const place = file.format === 'prestashop' ? placeBareNames(tree) : undefined;
          for (const read of catalog.batches()) {
            const items = place ? read.map(place) : read;
            const { steps, counts, leavesParentStock } = await planBatch(shop, items, settings);
            if (!options.dryRun) await writeBatch(shop, steps, namedIds, { unsettled });
            for (const change of describeChanges(steps)) {
              surprises.note(change);
              options.onChange?.(change);
            }
            if (steps.some((step) => step.images)) findings.warn('picturesLater');
            for (const { item, stored, plan } of steps) {
              if (plan && !stored && isUnseen(item)) unseen.add(item.name ?? item.code);
              const { relatedCodes, sale } = plan?.links ?? {};
              if (relatedCodes?.length)
                waiting.add({ row: item.row, code: item.code, relatedCodes });
              if (sale) findings.warn('sales');
            }
            if (leavesParentStock) findings.warn('parentStock');
            if (leavesVariants(steps)) findings.warn('leftVariants');
            yield counts;
          }
          await settleFamiliesInSteps(shop, unsettled);
          if (!options.dryRun) await writeRelated(shop, waiting, settings);
          surprises.report(findings);
          unseen.report(findings);
          // Listings that lagged behind the batches catch up on the next request.
          if (!options.dryRun) await markChanged(shop, 'offers');
        },
      };
    },
  };
}

export const catalogImport: ImportKind = (shop, source, options) => {
  const { language } = options;
  const withoutPrices = isSecondLanguage(language) && !hasOwnMarket(language);
  const opened = openCatalog(source, { ...options, withoutPrices, now: shop.clock.now() });
  if (!opened) return undefined;
  const file = inLanguage(
    shop,
    narrowFile(shop, withHeldCodes(shop, opened), options.only),
    options,
  );
  return importOfCatalog(shop, file, options);
};
