import { type ListQuery, type Paged, isPresent } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { readListPage } from '../../platform/database/listing';
import type { Shop } from '../shop';
import type { OutlinedCategory } from './edit-categories';
import { categoryTrail, loadCategoryTree } from './category-tree';
import type { CategoryType } from './types';

/** Digits of a fixed width, so that joined from the top level down they sort as the tree does. */
const PLACE = 'cast(1000000000 + c.position as text) || cast(1000000000 + c.id as text)';

const OUTLINE = `
  select c.id, ${PLACE} as place from categories c where c.parent_id is null and c.type = ?
  union all
  select c.id, above.place || ${PLACE} from categories c join outline above on above.id = c.parent_id`;

/** In the order of the tree, unless a sort is asked for. */
export async function pageCategories(
  shop: Shop,
  language: Language,
  type: CategoryType,
  list: ListQuery,
): Promise<Paged<OutlinedCategory>> {
  const { db } = shop;
  const query = db
    .withRecursive('outline', db.raw(OUTLINE, [type]))
    .from('outline')
    .joinRaw('join category_texts home on home.category_id = outline.id and home.language = ?', [
      DEFAULT_LANGUAGE,
    ])
    .joinRaw('left join category_texts own on own.category_id = outline.id and own.language = ?', [
      language,
    ])
    .select<{ id: number }[]>('outline.id');
  const { items, total } = await readListPage<{ id: number }>(query, list, {
    sorts: { slug: 'coalesce(own.slug, home.slug)' },
    order: 'outline.place',
    search: ['home.name', 'own.name'],
  });
  const tree = await loadCategoryTree(shop, language);
  const outlined = items
    .map(({ id }) => tree.byId.get(id))
    .filter(isPresent)
    .map((category) => ({
      ...category,
      trail: categoryTrail(tree, category.id).map(({ name }) => name),
    }));
  return { items: outlined, total };
}
