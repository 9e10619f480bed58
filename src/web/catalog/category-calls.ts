import { z } from 'zod';
import { id, optional, optionalText, parseFields } from '../../common/fields';
import { toMajor } from '../../common/money';
import { notFound } from '../../common/refusal';
import {
  type Category,
  type CategoryTree,
  DEFAULT_SORT,
  type FilterChoices,
  IN_STOCK_KEY,
  PRICE_KEY,
  categoryTrail,
  loadCategoryTree,
} from '../../shop/catalog';
import { browseCategory } from '../../shop/storefront';
import { type Reply, json } from '../core/reply';
import type { CallReply } from '../core/route';
import { type Visit, idParam } from '../core/visit';
import type { FilterGroupJson, TreeItemJson, MenuItemJson } from './answers';

export const CATEGORY_QUERY = z.object({
  category_slug: optionalText(),
  /** 0 is the top level. */
  parent_id: optional(id()),
  type: optional(z.enum(['product', 'blog'])),
});

type CategoryQuery = z.infer<typeof CATEGORY_QUERY>;

function listJson<Item>(items: Item[]): Reply<{ items: Item[]; total: number }> {
  return json({ items, total: items.length });
}

function menuItemJson(visit: Visit, tree: CategoryTree, category: Category): MenuItemJson {
  return {
    id: category.id,
    parent_id: category.parentId,
    name: category.name,
    slug: category.slug,
    path: visit.href(category.path),
    position: category.position,
    type: category.type,
    visible_children: category.children
      .filter((child) => child.isInMenu)
      .map((child) => menuItemJson(visit, tree, child)),
    visible_menu: category.isInMenu,
    visible_menu_temp: category.isInMenu,
    root: categoryTrail(tree, category.id)[0]?.id ?? category.id,
  };
}

function treeItemJson(visit: Visit, category: Category): TreeItemJson {
  return {
    id: category.id,
    name: category.name,
    slug: category.slug,
    visible: category.isVisible,
    canonical: visit.href(category.path),
    children: category.children
      .filter((child) => child.isVisible)
      .map((child) => treeItemJson(visit, child)),
  };
}

function selectCategories(tree: CategoryTree, query: CategoryQuery): Category[] {
  const { category_slug: slug, parent_id: parentId, type } = query;
  return [...tree.byId.values()]
    .filter((category) => category.isVisible && (!type || category.type === type))
    .filter((category) => !slug || tree.bySlug.get(slug) === category)
    .filter((category) => parentId === undefined || (category.parentId ?? 0) === parentId)
    .sort((a, b) => a.position - b.position);
}

async function namedCategory(visit: Visit): Promise<{ tree: CategoryTree; category: Category }> {
  const tree = await loadCategoryTree(visit.shop, visit.language);
  const category = tree.byId.get(idParam(visit));
  if (!category?.isVisible) throw notFound();
  return { tree, category };
}

export async function answerMenuItems(visit: Visit): Promise<CallReply<'GET /api/category'>> {
  const tree = await loadCategoryTree(visit.shop, visit.language);
  const categories = selectCategories(tree, parseFields(CATEGORY_QUERY, visit.query));
  return listJson(categories.map((category) => menuItemJson(visit, tree, category)));
}

export async function answerTree(visit: Visit): Promise<CallReply<'POST /api/categories'>> {
  const tree = await loadCategoryTree(visit.shop, visit.language);
  const query = parseFields(CATEGORY_QUERY, visit.body);
  const parentId = query.parent_id ?? (query.category_slug ? undefined : 0);
  const categories = selectCategories(tree, { ...query, parent_id: parentId });
  return listJson(categories.map((category) => treeItemJson(visit, category)));
}

export async function answerCategory(visit: Visit): Promise<CallReply<'GET /api/category/:id'>> {
  const { tree, category } = await namedCategory(visit);
  return json({
    ...menuItemJson(visit, tree, category),
    ...treeItemJson(visit, category),
    description: category.description,
  });
}

export async function answerBreadcrumb(
  visit: Visit,
): Promise<CallReply<'GET /api/breadcrumb/:id'>> {
  const { tree, category } = await namedCategory(visit);
  const trail = categoryTrail(tree, category.id);
  return listJson(
    trail.map(({ id, name, slug, path }) => ({ id, name, slug, path: visit.href(path) })),
  );
}

export function filterGroupJson(
  name: string,
  values: { key: string; name: string; color?: string | null }[],
): FilterGroupJson {
  const swatches = values.filter((value) => value.color);
  return {
    label: name,
    options: Object.fromEntries(values.map((value) => [value.key, value.name])),
    styles: Object.fromEntries(swatches.map((value) => [value.key, `background:${value.color}`])),
  };
}

function attributeJson({ name, values }: FilterChoices['attributes'][number]): FilterGroupJson {
  const counts = Object.fromEntries(values.map(({ value, count }) => [value.key, count]));
  const offered = values.map(({ value }) => value);
  return { ...filterGroupJson(name, offered), counts };
}

export async function answerFilterChoices(
  visit: Visit,
): Promise<CallReply<'GET /api/category/:id/filter'>> {
  const { category } = await namedCategory(visit);
  const filter = { choices: [], isInStock: false };
  const query = { categoryId: category.id, text: '', sort: DEFAULT_SORT, filter };
  const { choices } = await browseCategory(visit.shop, visit.viewer, query, {
    offset: 0,
    limit: 0,
  });
  const inStock = visit.t('catalog.filter.inStock');
  return json({
    [PRICE_KEY]: { options: [choices.price.min, choices.price.max].map(toMajor) },
    [IN_STOCK_KEY]: {
      label: inStock,
      options: { 1: inStock },
      styles: {},
      counts: { 1: choices.inStockCount },
    },
    ...Object.fromEntries(choices.attributes.map((each) => [each.key, attributeJson(each)])),
  });
}
