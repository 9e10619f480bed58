import type { Instant } from '../../common/dates';
import type { Language } from '../../common/markets';
import type { Minor } from '../../common/money';
import { found } from '../../common/refusal';
import { videoIdOf } from '../../common/video';
import type { Shop } from '../shop';
import type { PriceChange } from './prices';
import { type RegularPrice, readRegularPrices } from './sales-prices';
import type {
  ByLanguage,
  ProductPicture,
  ProductRow,
  ProductTag,
  ProductText,
  SetPart,
} from './types';

export interface ChapterRow {
  seconds: number;
  language: Language;
  name: string;
  description: string;
}

/** All that the owner can edit, as it is stored: nothing is inherited or translated. */
export interface EditableProduct {
  row: ProductRow;
  texts: ByLanguage<ProductText>;
  prices: RegularPrice[];
  /** The canonical one first. */
  categoryIds: number[];
  attributeValueIds: number[];
  tags: ProductTag[];
  codes: { type: number; code: string }[];
  pictures: ProductPicture[];
  parts: SetPart[];
  chapters: ChapterRow[];
}

export interface PriceRecord extends PriceChange {
  changed_at: Instant;
}

export interface ProductSale {
  id: number;
  name: string;
  ends_at: Instant;
  sale_amount: Minor;
}

const SHOWN_HISTORY = 30;

function readChapters({ db }: Shop, url: string): Promise<ChapterRow[]> {
  return db('video_chapters')
    .join('video_chapter_texts', 'chapter_id', 'id')
    .where({ video_id: videoIdOf(url) ?? '' })
    .orderBy('seconds')
    .select<ChapterRow[]>('seconds', 'language', 'name', 'description');
}

/** In a transaction, the product stays locked until it ends. */
export async function readEditableProduct(shop: Shop, id: number): Promise<EditableProduct> {
  const { db } = shop;
  const row = found(
    await db('products').where({ id }).forNoKeyUpdate().first<ProductRow | undefined>(),
  );
  const rowsOf = <Row>(table: string, order: string, ...columns: string[]): Promise<Row[]> =>
    db(table).where({ product_id: id }).orderBy(order).select<Row[]>(columns) as Promise<Row[]>;
  const idsOf = (table: string, column: string): Promise<number[]> =>
    db(table).where({ product_id: id }).orderBy(column).pluck<number[]>(column);
  const texts = await rowsOf<ProductText & { language: Language }>(
    'product_texts',
    'language',
    'language',
    'name',
    'description',
    'safety',
  );
  const others = (await idsOf('product_categories', 'category_id')).filter(
    (each) => each !== row.category_id,
  );
  return {
    row,
    texts: Object.fromEntries(texts.map(({ language, ...text }) => [language, text])),
    prices: await readRegularPrices(shop, id),
    categoryIds: row.category_id ? [row.category_id, ...others] : others,
    attributeValueIds: await idsOf('product_attribute_values', 'value_id'),
    tags: await rowsOf('product_tags', 'value', 'type', 'value'),
    codes: await rowsOf('product_codes', 'code', 'type', 'code'),
    pictures: await rowsOf(
      'product_pictures',
      'position',
      'file',
      'width',
      'height',
      'alt',
      'source_url',
    ),
    parts: await rowsOf('set_parts', 'part_id', 'part_id as id', 'quantity'),
    chapters: await readChapters(shop, row.video_url),
  };
}

export function listPriceHistory({ db }: Shop, id: number): Promise<PriceRecord[]> {
  return db('price_history')
    .where({ product_id: id })
    .orderBy('id', 'desc')
    .limit(SHOWN_HISTORY)
    .select<PriceRecord[]>('currency', 'tier', 'amount', 'changed_at');
}

export function findProductSale({ db }: Shop, id: number): Promise<ProductSale | undefined> {
  return db('sale_prices')
    .join('sales', 'id', 'sale_id')
    .where({ product_id: id, currency: 'EUR' })
    .first<ProductSale | undefined>('id', 'name', 'ends_at', 'sale_amount');
}

export function listAttachmentChoices({ db }: Shop): Promise<{ id: number; name: string }[]> {
  return db('attachments').orderBy('name').select<{ id: number; name: string }[]>('id', 'name');
}

/** The first of `CODE-2`, `CODE-3`, … that no product has. */
export async function findFreeCode({ db }: Shop, code: string): Promise<string> {
  for (let number = 2; ; number += 1) {
    const free = `${code}-${number}`;
    if (!(await db('products').where({ code: free }).first('id'))) return free;
  }
}
