import type { Picture } from '../../common/images';
import { groupBy } from '../../common/lists';
import type { Language } from '../../common/markets';
import { conflict, found, invalidFields } from '../../common/refusal';
import { countRows } from '../../platform/database';
import { queueJob } from '../../platform/jobs';
import { type Shop, markChanged, transact } from '../shop';
import { loadCategoryTree } from './category-tree';
import { type CategoryDraft, type CategoryText, saveCategory } from './save-category';
import type { ByLanguage, Category, CategoryType } from './types';
import type { ProductDraft } from './write-product';

export interface EditableCategory {
  id: number;
  parent_id: number | null;
  type: CategoryType;
  visible: boolean;
  visible_menu: boolean;
  picture: Picture | null;
  texts: ByLanguage<CategoryText>;
}

export interface OutlinedCategory extends Category {
  /** The names from the top level down to its own. */
  trail: string[];
}

/** The tree of one type as a flat list, each category before those below it. */
export async function outlineCategories(
  shop: Shop,
  language: Language,
  type: CategoryType,
): Promise<OutlinedCategory[]> {
  const outline = (category: Category, above: string[]): OutlinedCategory[] => {
    const trail = [...above, category.name];
    return [{ ...category, trail }, ...category.children.flatMap((child) => outline(child, trail))];
  };
  const { roots } = await loadCategoryTree(shop, language);
  return roots.filter((root) => root.type === type).flatMap((root) => outline(root, []));
}

export async function readEditableCategory({ db }: Shop, id: number): Promise<EditableCategory> {
  const row = found(await db('categories').where({ id }).first());
  const texts = await db('category_texts')
    .where({ category_id: id })
    .select(
      'language',
      'name',
      'slug',
      'description',
      'bottom_text',
      'seo_title',
      'seo_description',
    );
  return {
    ...row,
    texts: Object.fromEntries(texts.map(({ language, ...text }) => [language, text])),
  };
}

type Place = Pick<EditableCategory, 'parent_id' | 'type'>;

function siblingIds({ db }: Shop, { parent_id, type }: Place): Promise<number[]> {
  return db('categories').where({ parent_id, type }).orderBy(['position', 'id']).pluck('id');
}

async function writeOrder(shop: Shop, ids: number[]): Promise<void> {
  for (const [position, id] of ids.entries())
    await shop.db('categories').where({ id }).update({ position });
  await markChanged(shop, 'categories');
}

/** A category keeps its type. A new or moved one goes last among its siblings. */
export async function placeCategory(
  shop: Shop,
  draft: CategoryDraft,
  wanted: Place,
): Promise<number> {
  return transact(shop, async (shop) => {
    const stored = draft.id === undefined ? undefined : await readEditableCategory(shop, draft.id);
    const place = { ...wanted, type: stored?.type ?? wanted.type };
    const parent = shop.db('categories').where('id', place.parent_id).where({ type: place.type });
    if (place.parent_id !== null && (await countRows(parent)) === 0)
      throw invalidFields({ parent_id: 'fields.choice' });
    const siblings = await siblingIds(shop, place);
    const id = await saveCategory(shop, { ...draft, fields: { ...draft.fields, ...place } });
    if (!siblings.includes(id)) await writeOrder(shop, [...siblings, id]);
    // A move can take its products into a sale, or out of one.
    if (stored && stored.parent_id !== place.parent_id) await queueJob(shop, 'sales.run');
    return id;
  });
}

/** Moves it up (-1) or down (1) among its siblings. */
export async function moveCategory(
  shop: Shop,
  id: number,
  step: number,
): Promise<EditableCategory> {
  return transact(shop, async (shop) => {
    const category = await readEditableCategory(shop, id);
    const ids = await siblingIds(shop, category);
    const target = Math.max(0, ids.indexOf(id) + step);
    await writeOrder(shop, ids.filter((each) => each !== id).toSpliced(target, 0, id));
    return category;
  });
}

export async function checkCategoryIsLeaf({ db }: Shop, id: number): Promise<void> {
  if (await db('categories').where({ parent_id: id }).first('id'))
    throw conflict('in_use', 'admin-products.category.hasChildren');
  if (await db('guides').where({ category_id: id }).first('id'))
    throw conflict('in_use', 'admin-products.category.hasGuides');
}

/** Drafts that move some of the category's products to the category above it. */
export async function draftCategoryExits(
  { db }: Shop,
  { id, parent_id }: EditableCategory,
  limit: number,
): Promise<ProductDraft[]> {
  const members = db('product_categories').where({ category_id: id }).limit(limit);
  const links = await db('product_categories as c')
    .join('products as p', 'p.id', 'c.product_id')
    .whereIn('p.id', members.select('product_id'))
    .orderByRaw('case when c.category_id = p.category_id then 0 else 1 end')
    .select('c.*');
  return [...groupBy(links, (link) => link.product_id)].map(([productId, own]) => ({
    id: productId,
    categoryIds: own.flatMap((link) =>
      link.category_id === id ? (parent_id ?? []) : link.category_id,
    ),
  }));
}

export async function removeCategory(shop: Shop, id: number): Promise<void> {
  await shop.db('categories').where({ id }).delete();
  await markChanged(shop, 'categories', 'products', 'content');
}
