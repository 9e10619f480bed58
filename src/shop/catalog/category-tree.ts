import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Picture } from '../../common/images';
import { groupBy, indexBy } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { PATHS } from '../../common/paths';
import { type Shop, remember } from '../shop';
import type { Category, CategoryTree, CategoryType } from './types';

interface CategoryRow {
  id: number;
  parent_id: number | null;
  type: CategoryType;
  position: number;
  visible: boolean;
  visible_menu: boolean;
  picture: Picture | null;
  name: string;
  slug: string;
  description: string | null;
  bottom_text: string | null;
  seo_title: string;
  seo_description: string;
}

async function readCategoryRows({ db }: Shop, language: Language): Promise<CategoryRow[]> {
  return db('categories as c')
    .join('category_texts as home', (on) =>
      on.on('home.category_id', 'c.id').andOnVal('home.language', DEFAULT_LANGUAGE),
    )
    .leftJoin('category_texts as own', (on) =>
      on.on('own.category_id', 'c.id').andOnVal('own.language', language),
    )
    .orderBy(['c.position', 'c.id'])
    .select<CategoryRow[]>(
      'c.*',
      db.raw('coalesce(own.name, home.name) as name'),
      db.raw('coalesce(own.slug, home.slug) as slug'),
      'own.description',
      'own.bottom_text',
      // A translated name serves better than a title chosen in another language.
      db.raw('coalesce(own.seo_title, home.seo_title) as seo_title'),
      db.raw('coalesce(own.seo_description, home.seo_description) as seo_description'),
    );
}

async function readCategoryTree(shop: Shop, language: Language): Promise<CategoryTree> {
  // Long texts that are not translated are the Slovak tree's own strings, and take no more room.
  const home =
    language === DEFAULT_LANGUAGE ? undefined : await loadCategoryTree(shop, DEFAULT_LANGUAGE);
  // A category's page asks for the trees of all languages in a row.
  if (home) await letOthersRun();
  const rowsByParent = groupBy(await readCategoryRows(shop, language), (row) => row.parent_id);
  const childrenOf = (parentId: number | null, isParentVisible: boolean): Category[] =>
    (rowsByParent.get(parentId) ?? []).map((row) => ({
      id: row.id,
      parentId,
      type: row.type,
      position: row.position,
      isVisible: isParentVisible && row.visible,
      isInMenu: isParentVisible && row.visible && row.visible_menu,
      name: row.name,
      slug: row.slug,
      path: row.type === 'blog' ? `${PATHS.guides}/${row.slug}` : `/${row.slug}`,
      description: row.description || (home?.byId.get(row.id)?.description ?? ''),
      bottomText: row.bottom_text || (home?.byId.get(row.id)?.bottomText ?? ''),
      seo: { title: row.seo_title, description: row.seo_description },
      picture: row.picture,
      children: childrenOf(row.id, isParentVisible && row.visible),
    }));
  const roots = childrenOf(null, true);
  const byId = indexBy(roots.flatMap(withDescendants), (category) => category.id);

  const bySlug = new Map<string, Category>();
  const slugs = await shop.db('category_slugs').select();
  for (const { slug, category_id } of slugs) {
    const category = byId.get(category_id);
    if (category) bySlug.set(slug, category);
  }
  return { roots, byId, bySlug };
}

/** All categories of products and of guides, hidden ones included. */
export function loadCategoryTree(shop: Shop, language: Language): Promise<CategoryTree> {
  return remember(
    shop,
    `category tree ${language}`,
    ['categories'],
    () => readCategoryTree(shop, language),
    (tree) => tree.byId.size,
  );
}

export function withDescendants(category: Category): Category[] {
  return [category, ...category.children.flatMap(withDescendants)];
}

/** From the top level down to the category itself. */
export function categoryTrail(tree: CategoryTree, id: number | null): Category[] {
  const category = id === null ? undefined : tree.byId.get(id);
  return category ? [...categoryTrail(tree, category.parentId), category] : [];
}
