import { indexBy, isPresent, unique } from '../../common/lists';
import type { CatalogItem } from '../../formats/catalog';
import {
  type CategoryTree,
  type ProductDraft,
  ensureAttributeValue,
  ensureCategoryPath,
} from '../catalog';
import type { Shop } from '../shop';
import { hasPictures } from './pictures';
import { type Parent, type ProductPlan, planProduct } from './plan-product';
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
}

export interface BatchSettings {
  rules: PriceRules;
  tree: CategoryTree;
  images: boolean;
}

async function readParents({ db }: Shop, items: CatalogItem[]): Promise<Map<string, Parent>> {
  const codes = unique(items.map((item) => item.parentCode).filter(isPresent));
  if (codes.length === 0) return new Map();
  const parents = db('products').whereIn('code', codes).select<Parent[]>('id', 'code', 'vat_class');
  return indexBy(await parents, (parent) => parent.code);
}

/** Compares a batch with the shop. It only reads, so a dry run ends here. */
export async function planBatch(
  shop: Shop,
  items: CatalogItem[],
  settings: BatchSettings,
): Promise<BatchPlan> {
  const codes = items.map((item) => item.code);
  const products = indexBy(await readStoredProducts(shop, codes, settings.tree), (row) => row.code);
  const parents = await readParents(shop, items);
  const counts = { products: 0, variants: 0, created: 0, updated: 0, unchanged: 0 };

  const steps = items.map((item) => {
    const stored = products.get(item.code);
    const plan = planProduct(item, settings.rules, stored, parents.get(item.parentCode ?? ''));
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
  return { steps, counts };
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
