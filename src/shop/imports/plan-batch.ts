import { indexBy, isPresent, unique } from '../../common/lists';
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../common/markets';
import { inUnits } from '../../common/quantities';
import type { CatalogItem } from '../../formats/catalog';
import {
  type CategoryTree,
  type ProductDraft,
  ensureAttributeValue,
  ensureCategoryPath,
} from '../catalog';
import { type FeedAddress, type Redirect, planProductRedirects } from '../redirects';
import type { Shop } from '../shop';
import { hasPictures } from './pictures';
import { type LinkPlan, createLinkPlanner } from './plan-links';
import { type Parent, type ProductPlan, planProduct, vatClassOf } from './plan-product';
import type { PriceRules } from './price-rules';
import { type StoredProduct, readStoredProducts } from './stored-products';
import type { ImportCounts } from './types';

export interface BatchStep {
  item: CatalogItem;
  stored?: StoredProduct;
  plan?: ProductPlan;
  /** The addresses to fetch, when they are new or failed the last time. */
  images?: string[];
}

export interface BatchPlan {
  steps: BatchStep[];
  counts: ImportCounts;
  /** A product that has got a variant holds pieces that none of them has taken. */
  leavesParentStock: boolean;
}

export interface BatchSettings {
  rules: PriceRules;
  tree: CategoryTree;
  images: boolean;
  /** The codes of the products whose stock the file states. */
  counted: Set<string>;
}

/** The parents of variants, and the parts of sets. */
async function readRelated({ db }: Shop, items: CatalogItem[]): Promise<Map<string, Parent>> {
  const named = items.flatMap((item) => item.partCodes ?? item.parentCode);
  const codes = unique(named.filter(isPresent));
  if (codes.length === 0) return new Map();
  const parents = db('products')
    .leftJoin('stock_levels', 'product_id', 'id')
    .whereIn('code', codes)
    .select<Parent[]>('id', 'code', 'vat_class', db.raw(`${inUnits('quantity')} as stock`));
  return indexBy(await parents, (parent) => parent.code);
}

function hasLists({ categories, parameters, tags, ribbons, flags, images }: CatalogItem): boolean {
  return Boolean(categories ?? tags ?? ribbons ?? flags ?? images ?? parameters?.length);
}

function feedAddressOf(
  item: CatalogItem,
  rules: PriceRules,
  stored?: StoredProduct,
  parent?: Parent,
): FeedAddress | undefined {
  if (!item.url) return undefined;
  const language = item.language ?? (rules.currencyOf(item) === 'CZK' ? 'cs' : DEFAULT_LANGUAGE);
  return { url: item.url, language, id: stored?.id, parentId: parent?.id ?? stored?.parent_id };
}

function makeSet(draft: ProductDraft, item: CatalogItem, related: Map<string, Parent>): void {
  draft.fields = { ...draft.fields, type: 'set' };
  draft.parts = item.partCodes?.flatMap((code, index) => {
    const id = related.get(code)?.id;
    return id ? { id, quantity: item.partQuantities?.[index] ?? 1 } : [];
  });
}

/** The first new variant without a stock figure gets its parent's pieces, unless the file counts those. */
function takeParentStock(
  draft: ProductDraft,
  item: CatalogItem,
  parent: Parent | undefined,
  { counted }: BatchSettings,
): void {
  if (!parent?.stock || item.stock !== undefined || counted.has(parent.code)) return;
  draft.takesParentStock = true;
  parent.stock = 0;
}

function withLinks(
  plan: ProductPlan | undefined,
  links: LinkPlan | undefined,
  redirects: Redirect[] = [],
  stored?: StoredProduct,
): ProductPlan | undefined {
  if (redirects.length === 0 && !links) return plan;
  const draft = { id: stored?.id, ...plan?.draft, codes: links?.codes, redirects };
  return { ...plan, links, draft };
}

/** Compares a batch with the shop. It only reads, so a dry run ends here. */
export async function planBatch(
  shop: Shop,
  items: CatalogItem[],
  settings: BatchSettings,
): Promise<BatchPlan> {
  const codes = items.map((item) => item.code);
  const withLists = items.some(hasLists);
  const languages = LANGUAGES.filter((each) => items.some((item) => item.translations?.[each]));
  const rows = await readStoredProducts(shop, codes, settings.tree, { withLists, languages });
  const products = indexBy(rows, (row) => row.code);
  const related = await readRelated(shop, items);
  const planLinks = await createLinkPlanner(shop, items, rows, settings.rules);
  const counts = { products: 0, variants: 0, created: 0, updated: 0, unchanged: 0 };

  const parentOf = (item: CatalogItem): Parent | undefined => related.get(item.parentCode ?? '');
  const redirects = await planProductRedirects(
    shop,
    items.map((item) =>
      feedAddressOf(item, settings.rules, products.get(item.code), parentOf(item)),
    ),
  );

  const steps = items.map((item, index) => {
    const stored = products.get(item.code);
    const changes = planProduct(item, settings.rules, stored, parentOf(item));
    if (changes && !stored && item.partCodes) makeSet(changes.draft, item, related);
    if (changes && !stored) takeParentStock(changes.draft, item, parentOf(item), settings);
    const links = planLinks(item, vatClassOf(item, settings.rules, stored, parentOf(item)), stored);
    const plan = withLinks(changes, links, redirects[index], stored);
    const images = settings.images ? item.images : undefined;
    const hasNewImages = images && !(stored && hasPictures(stored, images));
    const parentCode = item.parentCode === undefined ? stored?.parent_code : item.parentCode;
    counts[parentCode ? 'variants' : 'products'] += 1;
    if (!stored) counts.created += 1;
    else counts[plan || hasNewImages ? 'updated' : 'unchanged'] += 1;
    return {
      item,
      stored,
      plan,
      images: hasNewImages || stored?.picture_error ? images : undefined,
    };
  });
  const leavesParentStock = steps.some(
    ({ item, stored }) => !stored?.parent_id && parentOf(item)?.stock,
  );
  return { steps, counts, leavesParentStock };
}

/** The ids of category paths and attribute values that this import has met. */
export type NamedIds = Map<string, number | null>;

const MOST_REMEMBERED_NAMES = 50_000;

async function idOf(
  ids: NamedIds,
  key: string,
  find: () => Promise<number | null>,
): Promise<number | null> {
  if (!ids.has(key)) {
    if (ids.size >= MOST_REMEMBERED_NAMES) ids.clear();
    ids.set(key, await find());
  }
  return ids.get(key) ?? null;
}

/** Turns names into ids, making the categories and attribute values that are missing. */
export async function completeDraft(
  shop: Shop,
  { draft, categories, parameters }: ProductPlan,
  ids: NamedIds,
): Promise<ProductDraft> {
  const categoryIds: (number | null)[] = [];
  for (const path of categories ?? []) {
    categoryIds.push(await idOf(ids, `c${path.join('\0')}`, () => ensureCategoryPath(shop, path)));
  }
  const valueIds: (number | null)[] = [...(parameters?.keptIds ?? [])];
  for (const { name, values } of parameters?.named ?? []) {
    for (const value of values) {
      const find = (): Promise<number> => ensureAttributeValue(shop, { sk: name }, { sk: value });
      valueIds.push(await idOf(ids, `v${name}\0${value}`, find));
    }
  }
  return {
    ...draft,
    categoryIds: categories && categoryIds.filter(isPresent),
    attributeValueIds: parameters && valueIds.filter(isPresent),
  };
}
