import { groupBy } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { fromThousandths } from '../../common/quantities';
import {
  type ByLanguage,
  type CategoryTree,
  type OwnRow,
  type ProductPicture,
  type ProductRow,
  type ProductTag,
  type RegularPrice,
  categoryTrail,
  readOwnPrices,
  readRegularPrices,
  withInherited,
} from '../catalog';
import type { Shop } from '../shop';
import { type StoredText, readStoredTexts } from './stored-texts';

export interface StoredValue {
  id: number;
  attribute: string;
  value: string;
}

interface StoredRow extends OwnRow {
  name: string;
  parent_code: string | null;
  stock: number | null;
  wanted_pictures: string | null;
  picture_error: string | null;
}

/** All that a catalogue file can say about a product: what an export writes and an import compares. */
export interface StoredProduct extends StoredRow {
  /** With what a variant inherits, where the rest is only its own. */
  sold: ProductRow & { prices: RegularPrice[] };
  texts: ByLanguage<StoredText>;
  /** Regular prices. */
  prices: RegularPrice[];
  categories: string[][];
  values: StoredValue[];
  tags: ProductTag[];
  pictures: ProductPicture[];
}

type Owned<Row> = Row & { product_id: number };

function readRows({ db }: Shop, codes: string[]): Promise<StoredRow[]> {
  return db('products as p')
    .join('product_texts as t', (on) =>
      on.on('t.product_id', 'p.id').andOnVal('t.language', DEFAULT_LANGUAGE),
    )
    .leftJoin('products as parent', 'parent.id', 'p.parent_id')
    .leftJoin('stock_levels as s', 's.product_id', 'p.id')
    .leftJoin('picture_imports as i', 'i.product_id', 'p.id')
    .whereIn('p.code', codes)
    .orderBy('p.id')
    .select(
      'p.*',
      't.name',
      'parent.code as parent_code',
      's.quantity as stock',
      'i.addresses as wanted_pictures',
      'i.error as picture_error',
    );
}

function readValues({ db }: Shop, ids: number[]): Promise<Owned<StoredValue>[]> {
  return db('product_attribute_values as p')
    .join('attribute_values as v', 'v.id', 'p.value_id')
    .join('attribute_value_texts as vt', 'vt.value_id', 'v.id')
    .join('attribute_texts as a', 'a.attribute_id', 'v.attribute_id')
    .where({ 'vt.language': DEFAULT_LANGUAGE, 'a.language': DEFAULT_LANGUAGE })
    .whereIn('p.product_id', ids)
    .orderBy('v.id')
    .select('p.product_id', 'v.id', 'a.name as attribute', 'vt.name as value');
}

/** A price list needs no categories, attributes, tags or pictures; without lists they are empty. */
export async function readStoredProducts(
  shop: Shop,
  codes: string[],
  tree: CategoryTree,
  { withLists = true, languages = [] }: { withLists?: boolean; languages?: Language[] } = {},
): Promise<StoredProduct[]> {
  const rows = await readRows(shop, codes);
  if (rows.length === 0) return [];
  const ids = rows.map((row) => row.id);
  const readList = async <Row>(table: string, order: string): Promise<Map<number, Row[]>> => {
    if (!withLists) return new Map();
    const query = shop.db(table).whereIn('product_id', ids).orderBy(order);
    return groupBy((await query) as Owned<Row>[], (row) => row.product_id);
  };
  const prices = await readOwnPrices(shop, ids);
  const regular = await readRegularPrices(shop, rows);
  const sold = await withInherited(shop, rows);
  const texts = await readStoredTexts(shop, rows, languages);
  const links = await readList<{ category_id: number }>('product_categories', 'category_id');
  const tags = await readList<ProductTag>('product_tags', 'value');
  const pictures = await readList<ProductPicture>('product_pictures', 'position');
  const values = groupBy(withLists ? await readValues(shop, ids) : [], (value) => value.product_id);

  return rows.map((row, index) => ({
    ...row,
    stock: row.stock && fromThousandths(row.stock),
    sold: { ...(sold[index] as ProductRow), prices: regular.get(row.id) ?? [] },
    texts: texts.get(row.id) ?? {},
    prices: prices.get(row.id) ?? [],
    categories: (links.get(row.id) ?? [])
      .map((link) => link.category_id)
      .sort((a, b) => Number(b === row.category_id) - Number(a === row.category_id))
      .map((id) => categoryTrail(tree, id).map((category) => category.name)),
    values: values.get(row.id) ?? [],
    tags: tags.get(row.id) ?? [],
    pictures: pictures.get(row.id) ?? [],
  }));
}

export function tagsOfType(product: StoredProduct, type: string): string[] {
  return product.tags.filter((tag) => tag.type === type).map((tag) => tag.value);
}
