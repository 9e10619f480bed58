import type { Knex } from 'knex';
import { parseId } from '../../common/fields';
import type { Picture } from '../../common/images';
import type { ListQuery, Paged } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import type { SaleUnit } from '../../common/measures';
import type { Minor } from '../../common/money';
import { inUnits } from '../../common/quantities';
import { readListPage } from '../../platform/database/listing';
import type { Shop } from '../shop';
import { type NamedProduct, matchWords, namedProducts, withFigures } from './named-products';
import { loadCategoryTree, withDescendants } from './category-tree';
import { PRODUCT_FIGURES } from './figures';
import { SOLD_BY } from './sale-units';
import type { OwnRow, ProductType } from './types';

export interface ListedProduct extends NamedProduct {
  type: ProductType;
  visible: boolean;
  unlisted: boolean;
  /** Null for a variant that follows its parent. */
  availability: OwnRow['availability'];
  picture: Picture | null;
  /** The regular retail price in euros. For a product with variants, that of the cheapest. */
  price: Minor | null;
  /** For a product with variants, theirs together. */
  stock: number | null;
  sold_by: SaleUnit;
  variant_count: number;
  sale_id: number | null;
  is_gift_card: boolean;
}

const SHOWN_VARIANTS = 10;

const STATES = new Map([
  ['visible', 'p.visible'],
  ['hidden', 'not p.visible'],
  ['sale', 'p.id in (select product_id from product_prices where sale_id is not null)'],
  ['no-picture', 'f.pictures = 0'],
  ['no-category', 'coalesce(p.category_id, p.parent_id) is null'],
]);

export type ProductFilter = Pick<ListQuery, 'search' | 'filters'>;

/** Wrapped in an object, because awaiting a query would run it. */
export async function filterProducts(
  shop: Shop,
  { search, filters }: ProductFilter,
): Promise<{ query: Knex.QueryBuilder }> {
  const query = withFigures(namedProducts(shop));
  await matchWords(shop, query, search);
  if (filters.type) void query.where('p.type', filters.type);
  else if (!search) void query.whereNull('p.parent_id');
  const state = STATES.get(filters.state ?? '');
  if (state) void query.whereRaw(state);
  if (filters.category) {
    const tree = await loadCategoryTree(shop, DEFAULT_LANGUAGE);
    const category = tree.byId.get(parseId(filters.category) ?? 0);
    const ids = category ? withDescendants(category).map(({ id }) => id) : [];
    const members = shop.db('product_categories').whereIn('category_id', ids).select('product_id');
    const variants = shop.db('products').whereIn('parent_id', members.clone()).select('id');
    void query.whereIn('p.id', filters.type || search ? members.unionAll(variants) : members);
  }
  return { query };
}

/** The costly columns are read only for the rows of one page. */
export async function describeProducts(shop: Shop, ids: number[]): Promise<ListedProduct[]> {
  const rows = await namedProducts(shop)
    .joinRaw('left join product_pictures pic on pic.product_id = p.id and pic.position = 0')
    .joinRaw(
      `left join product_prices s
      on s.product_id = p.id and s.currency = 'EUR' and s.tier = 'retail'`,
    )
    .whereIn('p.id', ids)
    .select<(ListedProduct & Picture)[]>(
      shop.db.raw(`p.id, p.code, p.type, p.visible, p.unlisted, p.availability,
        t.name, pic.file, pic.width, pic.height,
        s.sale_id, ${PRODUCT_FIGURES.price} as price,
        ${inUnits(PRODUCT_FIGURES.stock)} as stock, ${SOLD_BY} as sold_by, p.is_gift_card,
        (select count(*) from products v where v.parent_id = p.id) as variant_count`),
    );
  return rows
    .map(({ file, width, height, ...row }) => ({
      ...row,
      picture: file ? { file, width, height } : null,
    }))
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export async function listAdminProducts(
  shop: Shop,
  list: ListQuery,
): Promise<Paged<ListedProduct>> {
  const { query } = await filterProducts(shop, list);
  const { items, total } = await readListPage<{ id: number }>(query.select('p.id'), list, {
    sorts: {
      name: 't.slug',
      code: 'p.code',
      price: 'coalesce(f.price, -1)',
      stock: 'coalesce(f.stock, 2000000000000)',
    },
    order: 'p.id desc',
  });
  return {
    total,
    items: await describeProducts(
      shop,
      items.map(({ id }) => id),
    ),
  };
}

/** Hidden ones too, in the owner's order. */
export function listFamilyVariantIds({ db }: Shop, parentId: number): Promise<number[]> {
  return db('products').where({ parent_id: parentId }).orderBy(['position', 'id']).pluck('id');
}

/** The first few, for their product's form. */
export async function listAdminVariants(
  shop: Shop,
  parentId: number,
): Promise<Paged<ListedProduct>> {
  const ids = await listFamilyVariantIds(shop, parentId);
  return { items: await describeProducts(shop, ids.slice(0, SHOWN_VARIANTS)), total: ids.length };
}
