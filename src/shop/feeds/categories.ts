import { type ListQuery, type Paged, groupBy } from '../../common/lists';
import type { Language } from '../../common/markets';
import { found } from '../../common/refusal';
import { fold } from '../../common/text';
import { insertRows } from '../../platform/database';
import { type Category, categoryTrail, loadCategoryTree, withDescendants } from '../catalog';
import { type Shop, markChanged, remember, transact } from '../shop';
import { FEED_SITES, type FeedSite } from './definitions';

export type SiteCategories = Partial<Record<FeedSite, string>>;

export interface MappedCategory {
  id: number;
  /** Names from the top level down. */
  path: string[];
  own: SiteCategories;
  /** From the nearest category above that has one. */
  inherited: SiteCategories;
}

export interface MappingRow {
  category_id: number;
  site: FeedSite;
  text: string;
}

async function readMappedCategories(
  shop: Shop,
  language: Language,
): Promise<Map<number, MappedCategory>> {
  const tree = await loadCategoryTree(shop, language);
  const rows = await shop.db('feed_categories').select();
  const rowsById = groupBy(rows, (row) => row.category_id);
  const textsOf = (categories: Category[]): SiteCategories =>
    Object.fromEntries(
      categories.flatMap(({ id }) => rowsById.get(id) ?? []).map((row) => [row.site, row.text]),
    );

  function describe(category: Category): MappedCategory {
    const trail = categoryTrail(tree, category.id);
    const path = trail.map(({ name }) => name);
    const inherited = textsOf(trail.slice(0, -1));
    return { id: category.id, path, own: textsOf([category]), inherited };
  }
  const categories = tree.roots.filter(({ type }) => type === 'product').flatMap(withDescendants);
  return new Map(categories.map((category) => [category.id, describe(category)]));
}

/** The categories of products by id, in the order of the tree. */
export function loadMappedCategories(
  shop: Shop,
  language: Language,
): Promise<Map<number, MappedCategory>> {
  return remember(
    shop,
    `feed categories ${language}`,
    ['categories'],
    () => readMappedCategories(shop, language),
    (categories) => categories.size,
  );
}

export function siteCategoryOf(category: MappedCategory, site: FeedSite): string | undefined {
  return category.own[site] ?? category.inherited[site];
}

/** The filter `missing` names a site, and keeps the categories that have none of its own. */
export async function listMappedCategories(
  shop: Shop,
  language: Language,
  { search, filters, offset, limit }: ListQuery,
): Promise<Paged<MappedCategory>> {
  const missing = FEED_SITES.find((site) => site === filters.missing);
  const words = fold(search);
  const matches = [...(await loadMappedCategories(shop, language)).values()]
    .filter((category) => !missing || !siteCategoryOf(category, missing))
    .filter((category) => !words || fold(category.path.join(' ')).includes(words));
  return { items: matches.slice(offset, offset + limit), total: matches.length };
}

/** Replaces the category's own texts. A site without one inherits. */
export async function mapCategory(shop: Shop, id: number, texts: SiteCategories): Promise<void> {
  const sites = FEED_SITES.filter((site) => texts[site]);
  const rows = sites.map((site) => ({ category_id: id, site, text: texts[site] ?? '' }));
  await transact(shop, async (shop) => {
    found(await shop.db('categories').where({ id }).forUpdate().first('id'));
    await shop.db('feed_categories').where({ category_id: id }).delete();
    await insertRows(shop.db, 'feed_categories', rows);
    await markChanged(shop, 'categories');
  });
}
