import { isPresent } from '../../common/lists';
import {
  type Category,
  type Viewer,
  loadCategoryTree,
  loadVisibleOffers,
  withDescendants,
} from '../catalog';
import { type Shop, remember } from '../shop';

export type CategoryTile = Pick<Category, 'id' | 'name' | 'path' | 'picture'>;

const MOST_TILES = 12;

/** A catalogue whose pictures have yet to come would otherwise be searched to its end. */
const MOST_LENDERS = 30;

/** A feed often puts everything under one root, which would make a single tile. */
function firstBranching(categories: Category[]): Category[] {
  const shown = categories.filter((category) => category.isInMenu && category.type === 'product');
  const below = shown.length === 1 ? firstBranching(shown[0]?.children ?? []) : [];
  return below.length > 0 ? below : shown;
}

/** For each category, one of its first products that is visible and has a picture. */
function loadPicturedProducts(shop: Shop): Promise<Map<number, number | null>> {
  const load = async (): Promise<Map<number, number | null>> => {
    const firstMembers = shop
      .db('product_categories')
      .whereRaw('category_id = c.id')
      .orderBy('product_id')
      .limit(MOST_LENDERS)
      .select('product_id');
    const pictured = shop
      .db('products as p')
      .join('product_pictures as picture', 'picture.product_id', 'p.id')
      .whereIn('p.id', firstMembers)
      .where({ 'p.visible': true, 'p.unlisted': false })
      .orderBy('p.id')
      .limit(1)
      .select('p.id');
    const rows = await shop
      .db('categories as c')
      .select<{ id: number; product_id: number | null }[]>('c.id', pictured.as('product_id'));
    return new Map(rows.map((row) => [row.id, row.product_id]));
  };
  return remember(
    shop,
    'pictured products',
    ['categories', 'products', 'offers'],
    load,
    (map) => map.size,
  );
}

/** The chosen categories, or else the top ones. One without a picture borrows that of a product in it. */
export async function listCategoryTiles(
  shop: Shop,
  viewer: Viewer,
  chosenIds: number[] = [],
): Promise<CategoryTile[]> {
  const tree = await loadCategoryTree(shop, viewer.language);
  const chosen = chosenIds
    .flatMap((id) => tree.byId.get(id) ?? [])
    .filter((each) => each.isVisible);
  const categories =
    chosenIds.length > 0 ? chosen : firstBranching(tree.roots).slice(0, MOST_TILES);
  if (categories.every((category) => category.picture)) return categories;

  const pictured = await loadPicturedProducts(shop);
  const lenderOf = (category: Category): number | undefined =>
    withDescendants(category)
      .map((each) => pictured.get(each.id))
      .find(isPresent);
  const lenderIds = categories.map(lenderOf);
  const lenders = await loadVisibleOffers(shop, viewer, lenderIds.filter(isPresent));
  return categories.map(({ id, name, path, picture }, index) => {
    const lender = lenders.find((offer) => offer.id === lenderIds[index]);
    return { id, name, path, picture: picture ?? lender?.picture ?? null };
  });
}
