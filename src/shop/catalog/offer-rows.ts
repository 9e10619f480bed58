import { groupBy } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import type { Shop } from '../shop';
import type { PriceRow } from './prices';
import type { ProductRow } from './types';

export interface StockedRow {
  manufactured: boolean;
  lead_days: number;
  stock: number | null;
}

export interface OfferRow extends ProductRow, StockedRow {
  name: string;
  slug: string;
  parent_visible: boolean | null;
  parent_category_id: number | null;
  file: string | null;
  width: number;
  height: number;
}

export interface VariantRow extends StockedRow {
  id: number;
  parent_id: number;
  visible: boolean;
}

export interface PartRow extends StockedRow {
  product_id: number;
  part_id: number;
  quantity: number;
}

/** Everything that offers are made of, by product id. */
export interface OfferRows {
  products: OfferRow[];
  prices: Map<number, PriceRow[]>;
  variants: Map<number, VariantRow[]>;
  parts: Map<number, PartRow[]>;
  ribbons: Map<number, { value: string }[]>;
}

function readProducts({ db }: Shop, language: Language, ids: number[]): Promise<OfferRow[]> {
  return db('products as p')
    .joinRaw('join product_texts home on home.product_id = p.id and home.language = ?', [
      DEFAULT_LANGUAGE,
    ])
    .joinRaw('left join product_texts own on own.product_id = p.id and own.language = ?', [
      language,
    ])
    .joinRaw('left join products parent on parent.id = p.parent_id')
    .joinRaw('left join stock_levels stock on stock.product_id = p.id')
    .joinRaw('left join product_pictures pic on pic.product_id = p.id and pic.position = 0')
    .joinRaw('left join product_pictures up on up.product_id = p.parent_id and up.position = 0')
    .whereIn('p.id', ids)
    .select<OfferRow[]>(
      db.raw(`p.*, stock.quantity as stock,
        parent.visible as parent_visible, parent.category_id as parent_category_id,
        coalesce(own.name, home.name) as name, coalesce(own.slug, home.slug) as slug,
        coalesce(pic.file, up.file) as file,
        coalesce(pic.width, up.width) as width, coalesce(pic.height, up.height) as height`),
    );
}

function readVariants({ db }: Shop, ids: number[]): Promise<VariantRow[]> {
  return db('products')
    .leftJoin('stock_levels', 'product_id', 'id')
    .whereIn('parent_id', ids)
    .select<VariantRow[]>(
      db.raw('id, parent_id, visible, manufactured, lead_days, quantity as stock'),
    );
}

export async function readParts({ db }: Shop, setIds: number[]): Promise<PartRow[]> {
  if (setIds.length === 0) return [];
  return db('set_parts as s')
    .join('products as p', 'p.id', 's.part_id')
    .leftJoin('stock_levels as l', 'l.product_id', 's.part_id')
    .whereIn('s.product_id', setIds)
    .orderBy('s.part_id')
    .select<PartRow[]>('s.*', 'p.manufactured', 'p.lead_days', 'l.quantity as stock');
}

function readPrices({ db }: Shop, ids: number[]): Promise<PriceRow[]> {
  const withVariants = db('products').whereIn('id', ids).orWhereIn('parent_id', ids).select('id');
  return db('product_prices').whereIn('product_id', withVariants).select<PriceRow[]>();
}

/** At most five queries, however many products are asked for. */
export async function readOfferRows(
  shop: Shop,
  language: Language,
  ids: number[],
): Promise<OfferRows> {
  const products = await readProducts(shop, language, ids);
  const setIds = products.filter((row) => row.type === 'set').map((row) => row.id);
  const ribbons = await shop
    .db('product_tags')
    .whereIn('product_id', ids)
    .where({ type: 'ribbon' })
    .orderBy('value')
    .select<{ product_id: number; value: string }[]>('product_id', 'value');
  const parts = await readParts(shop, setIds);
  return {
    products,
    prices: groupBy(await readPrices(shop, ids), (row) => row.product_id),
    variants: groupBy(await readVariants(shop, ids), (row) => row.parent_id),
    parts: groupBy(parts, (row) => row.product_id),
    ribbons: groupBy(ribbons, (row) => row.product_id),
  };
}
