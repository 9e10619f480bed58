import type { Knex } from 'knex';
import { parseId } from '../../common/fields';
import type { Picture } from '../../common/images';
import type { ListQuery, Paged } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import type { Minor } from '../../common/money';
import { readListPage } from '../../platform/database/listing';
import type { Shop } from '../shop';
import { HAS_SLUG, type NamedProduct, matchWords, namedProducts } from './admin-search';
import { loadCategoryTree, withDescendants } from './category-tree';
import type { ProductType } from './types';

export interface ListedProduct extends NamedProduct {
  type: ProductType;
  visible: boolean;
  picture: Picture | null;
  /** Retail, in euros. For a product with variants, that of the cheapest. */
  price: Minor | null;
  /** For a product with variants, theirs together. */
  stock: number | null;
  variant_count: number;
  sale_id: number | null;
}

const RETAIL = "r.currency = 'EUR' and r.tier = 'retail'";
const PRICE = `coalesce(
  (select min(r.amount) from products v join product_prices r on r.product_id = v.id where v.parent_id = p.id and ${RETAIL}),
  (select r.amount from product_prices r where r.product_id = p.id and ${RETAIL}))`;
const STOCK = `coalesce(
  (select sum(l.quantity) from products v join stock_levels l on l.product_id = v.id where v.parent_id = p.id),
  (select l.quantity from stock_levels l where l.product_id = p.id))`;

/** From `is null` SQLite would expect a few rows, and sort them all for each page. */
const IS_NO_VARIANT = 'not (p.parent_id is not null)';

const STATES = new Map([
  ['visible', 'p.visible'],
  ['hidden', 'not p.visible'],
  ['sale', 'p.id in (select product_id from sale_prices)'],
  [
    'no-picture',
    'not exists (select 1 from product_pictures where product_id in (p.id, p.parent_id))',
  ],
  ['no-category', `p.category_id is null and ${IS_NO_VARIANT}`],
]);

export type ProductFilter = Pick<ListQuery, 'search' | 'filters'>;

/** Wrapped in an object, because awaiting a query would run it. */
export async function filterProducts(
  shop: Shop,
  { search, filters }: ProductFilter,
): Promise<{ query: Knex.QueryBuilder }> {
  const query = namedProducts(shop);
  await matchWords(shop, query, search);
  if (filters.type) void query.where('p.type', filters.type);
  else if (!search) void query.whereRaw(IS_NO_VARIANT);
  const state = STATES.get(filters.state ?? '');
  if (state) void query.whereRaw(state);
  if (filters.category) {
    const tree = await loadCategoryTree(shop, DEFAULT_LANGUAGE);
    const category = tree.byId.get(parseId(filters.category) ?? 0);
    const ids = category ? withDescendants(category).map(({ id }) => id) : [];
    const members = shop.db('product_categories').whereIn('category_id', ids).select('product_id');
    void query.whereRaw('coalesce(p.parent_id, p.id) in ?', [members]);
  }
  return { query };
}

/** The costly columns are read only for the rows of one page. */
async function describeProducts(shop: Shop, ids: number[]): Promise<ListedProduct[]> {
  const rows = await namedProducts(shop)
    .joinRaw('left join product_pictures pic on pic.product_id = p.id and pic.position = 0')
    .joinRaw("left join sale_prices s on s.product_id = p.id and s.currency = 'EUR'")
    .whereIn('p.id', ids)
    .select<(ListedProduct & Picture)[]>(
      shop.db.raw(`p.id, p.code, p.type, p.visible, t.name, pic.file, pic.width, pic.height,
        s.sale_id, ${PRICE} as price, ${STOCK} as stock,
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
      price: `coalesce(${PRICE}, -1)`,
      stock: `coalesce(${STOCK}, 2000000000)`,
    },
    sortHints: { name: HAS_SLUG },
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
  return db('products')
    .where({ parent_id: parentId })
    .orderBy(['position', 'id'])
    .pluck<number[]>('id');
}

export async function listAdminVariants(shop: Shop, parentId: number): Promise<ListedProduct[]> {
  return describeProducts(shop, await listFamilyVariantIds(shop, parentId));
}
