import type { Shop } from '../shop';
import type { Part, Row, Shape } from './types';

async function readStock({ db }: Shop, ids: number[]): Promise<Map<number, number>> {
  // By id, which is the order in which orders lock stock.
  const query = db('stock_levels').whereIn('product_id', ids).orderBy('product_id');
  const levels = await (db.isTransaction ? query.forUpdate() : query).select();
  return new Map(levels.map((level) => [level.product_id, level.quantity]));
}

async function readImportedPoints({ db }: Shop, ids: number[]): Promise<Map<number, number>> {
  const totals = await db('point_entries')
    .whereIn('account_id', ids)
    .where({ kind: 'manual', source: 'import' })
    .groupBy('account_id')
    .select<{ id: number; total: number }[]>('account_id as id', db.raw('sum(value) as total'));
  return new Map(totals.filter(({ total }) => total !== 0).map(({ id, total }) => [id, total]));
}

/** A variant's full name, and a row that holds nothing else, follow from its family. */
function ownText(row: Row): Row | undefined {
  if (row.own_name === null) return row;
  const own = { ...row, name: '', slug: '' };
  const saysAnything = Object.entries(own).some(
    ([column, value]) => value && column !== 'product_id' && column !== 'language',
  );
  return saysAnything || row.language === 'sk' ? own : undefined;
}

const ofProduct = (table: string, more?: Partial<Part>): Part => ({
  table,
  link: 'product_id',
  ...more,
});

const product: Shape = {
  table: 'products',
  sections: ['products', 'stock'],
  label: 'code',
  parent: 'parent_id',
  ignored: ['revision', 'updated_at'],
  parts: [
    ofProduct('product_texts', { key: ['language'], own: ownText }),
    ofProduct('regular_prices', { key: ['currency', 'tier'] }),
    ofProduct('product_categories'),
    ofProduct('product_attribute_values'),
    ofProduct('product_options'),
    ofProduct('product_tags'),
    ofProduct('product_codes'),
    ofProduct('product_pictures'),
    ofProduct('set_parts'),
    ofProduct('related_products', { isPassing: true }),
    ofProduct('picture_imports', { isPassing: true }),
  ],
  count: { name: 'stock', read: readStock, marks: ['stock_movements', 'order_lines'] },
  together: [
    ['name', 'slug', 'own_name', 'name_ending'].map((column) => `product_texts.${column}`),
    ['products.category_id', 'product_categories'],
    ['products.unit', 'products.unit_amount'],
    ['products.sold_by', 'products.quantity_min', 'products.quantity_step'],
  ],
  loose: [
    ...['product_prices', 'price_history', 'product_figures', 'product_sales', 'stock_levels'],
    ...['stock_movements', 'related_products', 'bulk_change_products', 'supplier_feed_goods'],
  ],
  hidden: { visible: false },
};

/** In the order of an undo: a record stands before those that it refers to. */
const SHAPES = {
  redirect: {
    table: 'redirects',
    sections: ['content'],
    label: 'source',
    together: [['redirects.path', 'redirects.product_id', 'redirects.language']],
    topics: ['redirects'],
  },
  review: {
    table: 'reviews',
    sections: ['customers'],
    label: 'name',
    account: 'account_id',
    topics: ['reviews'],
  },
  guide: {
    table: 'guides',
    sections: ['content'],
    label: 'guide_texts.title',
    ignored: ['revision', 'updated_at'],
    parts: [
      { table: 'guide_texts', link: 'guide_id', key: ['language'] },
      { table: 'guide_sources', link: 'guide_id' },
    ],
    loose: ['guide_slugs'],
    hidden: { published_at: null },
    topics: ['content'],
  },
  page: {
    table: 'static_pages',
    sections: ['content'],
    label: 'static_page_texts.title',
    ignored: ['revision', 'updated_at'],
    parts: [
      { table: 'static_page_texts', link: 'page_id', key: ['language'] },
      { table: 'page_sources', link: 'page_id' },
    ],
    loose: ['static_page_slugs'],
    hidden: { visible: false },
    topics: ['content'],
  },
  voucher: {
    table: 'vouchers',
    sections: ['marketing'],
    label: 'code',
    together: [['vouchers.type', 'vouchers.value', 'vouchers.gift_id']],
    account: 'account_id',
    hidden: { active: false },
  },
  subscriber: { table: 'subscribers', sections: ['marketing'], label: 'email' },
  oldOrder: {
    table: 'old_orders',
    sections: ['orders'],
    label: 'code',
    parts: [{ table: 'old_order_lines', link: 'order_id' }],
  },
  sale: { table: 'sales', sections: ['products'], label: 'name' },
  product,
  account: {
    table: 'accounts',
    sections: ['customers'],
    label: 'email',
    account: 'id',
    parts: [
      { table: 'account_contacts', link: 'account_id' },
      { table: 'account_roles', link: 'account_id' },
    ],
    ignored: ['points', 'order_count'],
    together: [['accounts.price_group', 'accounts.imported_list']],
    count: { name: 'points', read: readImportedPoints },
    loose: ['point_balances', 'point_entries', 'point_lots'],
  },
  option: {
    table: 'options',
    sections: ['products'],
    label: 'names',
    parts: [{ table: 'option_choices', link: 'option_id', key: ['id'] }],
    topics: ['products'],
  },
  priceList: { table: 'price_lists', sections: ['products'], label: 'name', topics: ['products'] },
  value: {
    table: 'attribute_values',
    sections: ['products'],
    label: 'attribute_value_texts.name',
    parts: [{ table: 'attribute_value_texts', link: 'value_id', key: ['language'] }],
    topics: ['categories'],
  },
  attribute: {
    table: 'attributes',
    sections: ['products'],
    label: 'attribute_texts.name',
    parts: [{ table: 'attribute_texts', link: 'attribute_id', key: ['language'] }],
    topics: ['categories'],
  },
  category: {
    table: 'categories',
    sections: ['products'],
    label: 'category_texts.name',
    parts: [{ table: 'category_texts', link: 'category_id', key: ['language'] }],
    loose: ['category_slugs'],
    topics: ['categories', 'products', 'content'],
  },
} satisfies Record<string, Shape>;

export type ShapeName = keyof typeof SHAPES;

export const SHAPE_NAMES = Object.keys(SHAPES) as ShapeName[];

export function shapeOf(name: ShapeName): Shape {
  return SHAPES[name];
}
