/** The server's side of a `CategoryField`. */
import {
  type CategoryChoices,
  TRAIL_MARK,
  readCategoryPick,
} from '../../../common/category-search';
import { withQuery } from '../../../common/paths';
import { invalidFields } from '../../../common/refusal';
import { shorten } from '../../../common/text';
import {
  type CategoryType,
  loadCategoryTree,
  outlineCategories,
  withDescendants,
} from '../../../shop/catalog';
import type { Visit } from '../../core/visit';

export const CATEGORY_SUGGESTIONS = '/api/admin/category-suggestions';

export interface CategoryScope {
  /** Of products, unless given. */
  type?: CategoryType | 'any';
  /** Leaves this category out, with those below it. */
  without?: number;
}

export async function categoryChoices(
  { shop, language }: Visit,
  { type = 'product', without }: CategoryScope = {},
): Promise<CategoryChoices> {
  const top = (await loadCategoryTree(shop, language)).byId.get(without ?? 0);
  const leftOut = new Set(top ? withDescendants(top).map(({ id }) => id) : []);
  const options: CategoryChoices['options'] = [];
  for (const each of type === 'any' ? (['product', 'blog'] as const) : [type]) {
    for (const { id, trail } of await outlineCategories(shop, language, each))
      if (!leftOut.has(id)) options.push({ value: id, label: trail.join(TRAIL_MARK) });
  }
  return { options, source: withQuery(CATEGORY_SUGGESTIONS, { type, without }) };
}

async function readPosted(
  visit: Visit,
  name: string,
  isMultiple: boolean,
  scope?: CategoryScope,
): Promise<number[]> {
  const { options } = await categoryChoices(visit, scope);
  const { ids, unclear } = readCategoryPick(options, visit.body, name, isMultiple);
  const [first] = unclear;
  if (first) {
    const key = `admin-fields.category.${first.matches.length > 0 ? 'several' : 'unknown'}`;
    throw invalidFields({ [name]: { key, values: { text: shorten(first.text, 60) } } });
  }
  const known = new Set(options.map(({ value }) => value));
  if (!ids.every((id) => known.has(id)))
    throw invalidFields({ [name]: 'admin-fields.category.unfit' });
  return ids;
}

/** The chosen category. A typed text that names none, or several, is refused. */
export async function postedCategory(
  visit: Visit,
  name: string,
  scope?: CategoryScope,
): Promise<number | undefined> {
  return (await readPosted(visit, name, false, scope))[0];
}

export function postedCategories(
  visit: Visit,
  name: string,
  scope?: CategoryScope,
): Promise<number[]> {
  return readPosted(visit, name, true, scope);
}
