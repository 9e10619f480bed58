import { setImmediate as letOthersRun } from 'node:timers/promises';
import { chunk, indexBy } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language, localPath } from '../../common/markets';
import { type CategoryFile, openCategories } from '../../formats/categories';
import { type Findings, unreadableFile } from '../../formats/faults';
import { queueJob } from '../../platform/jobs';
import { saveCategory } from '../catalog';
import { type Redirect, formsLoop, readRedirect, storeRedirects } from '../redirects';
import { type Shop, transact } from '../shop';
import { wantCategoryPicture } from './category-pictures';
import {
  type CategoryNode,
  arrangeCategories,
  matchCategories,
  matchTranslations,
  readStoredCategories,
  trailOf,
} from './category-tree';
import { type CategoryPlan, planCategory, planSlugs } from './plan-categories';
import type { ImportKind } from './types';

/** A category takes some thirty statements, and shoppers wait while a transaction is open. */
const BATCH_SIZE = 10;

interface Writing {
  file: CategoryFile;
  language: Language;
  /** Of the categories that are stored, or written by now. */
  ids: Map<CategoryNode, number>;
}

async function findNodes(
  shop: Shop,
  file: CategoryFile,
  language: Language,
  findings: Findings,
): Promise<CategoryNode[]> {
  const records = await file.read(findings);
  const stored = await readStoredCategories(shop, language);
  const nodes = arrangeCategories(records, file, stored, findings);
  await letOthersRun();
  if (language === DEFAULT_LANGUAGE) {
    matchCategories(nodes, stored, file.format);
    return nodes;
  }
  matchTranslations(nodes, stored);
  const known = nodes.filter((node) => node.stored);
  if (nodes.length > 0 && known.length === 0) throw unreadableFile('categoriesFirst');
  if (known.length < nodes.length)
    findings.warn('untranslatedCategories', { total: nodes.length - known.length });
  return known;
}

async function writeCategory(
  shop: Shop,
  { node, fields, text }: CategoryPlan,
  { language, ids }: Writing,
): Promise<number> {
  const { stored, parent, storedParent } = node;
  const parent_id = (parent ? ids.get(parent) : storedParent?.id) ?? null;
  const isPlaced = language === DEFAULT_LANGUAGE;
  if (text.slug) await shop.db('category_slugs').where({ slug: text.slug }).delete();
  // A move can take its products into a sale, or out of one.
  if (isPlaced && stored && stored.parent_id !== parent_id)
    await queueJob(shop, 'sales.run', {}, { uniqueKey: 'categories imported' });
  return saveCategory(shop, {
    id: stored?.id,
    fields: isPlaced ? { ...fields, parent_id } : {},
    texts: { [language]: text },
  });
}

/** A redirect that the owner has set stands. */
async function redirectOldPaths(
  shop: Shop,
  nodes: CategoryNode[],
  writing: Writing,
): Promise<void> {
  const { file, language, ids } = writing;
  const redirects: Redirect[] = [];
  for (const node of nodes) {
    const text = { category_id: ids.get(node), language };
    const [slug] = await shop.db('category_texts').where(text).pluck('slug');
    for (const path of file.oldPaths(trailOf(node).map(({ record }) => record))) {
      const [from, to] = [localPath(language, path), localPath(language, `/${slug}`)];
      const redirect = await readRedirect(shop, from, to);
      if ('field' in redirect) continue;
      if (!(await formsLoop(shop, redirect, new Map([[redirect.key, redirect]]))))
        redirects.push(redirect);
    }
  }
  await storeRedirects(shop, [...indexBy(redirects, ({ key }) => key).values()], 'keep');
}

function writeBatch(
  shop: Shop,
  plans: CategoryPlan[],
  pictured: CategoryNode[],
  writing: Writing,
): Promise<void> {
  return transact(shop, async (shop) => {
    for (const plan of plans) {
      const { node, isChanged } = plan;
      const id =
        isChanged || !node.stored ? await writeCategory(shop, plan, writing) : node.stored.id;
      writing.ids.set(node, id);
      if (pictured.includes(node)) await wantCategoryPicture(shop, id, node.record.image ?? '');
    }
    const nodes = plans.map(({ node }) => node);
    await redirectOldPaths(shop, nodes, writing);
  });
}

export const categoryImport: ImportKind = (shop, source, options) => {
  const file = openCategories(source);
  if (!file) return undefined;
  const { language = DEFAULT_LANGUAGE, images = true, dryRun } = options;
  const lacksPicture = ({ record, stored }: CategoryNode): boolean =>
    images && record.image !== undefined && !stored?.picture;
  return {
    kind: 'categories',
    format: file.format,
    async check(findings) {
      const nodes = await findNodes(shop, file, language, findings);
      const slugs = await planSlugs(shop, nodes, language, findings);
      return {
        total: nodes.length,
        async *apply() {
          const writing: Writing = { file, language, ids: new Map() };
          for (const batch of chunk(nodes, BATCH_SIZE)) {
            const plans = batch.map((node) => planCategory(node, slugs.get(node), language));
            const pictured = batch.filter(lacksPicture);
            if (pictured.length > 0) findings.warn('picturesLater');
            if (!dryRun) await writeBatch(shop, plans, pictured, writing);
            const created = batch.filter((node) => !node.stored).length;
            const unchanged = plans.filter((plan) => !plan.isChanged).length;
            yield { created, unchanged, updated: batch.length - created - unchanged };
          }
        },
      };
    },
  };
};
