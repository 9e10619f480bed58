import type { Instant } from '../../common/dates';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import type { Minor } from '../../common/money';
import { PRODUCT_TEXTS, byField } from '../../common/product-fields';
import { fromStored } from '../../common/quantities';
import { found } from '../../common/refusal';
import { videoIdOf } from '../../common/video';
import type { Shop } from '../shop';
import type { PriceChange } from './prices';
import { PRICE_KINDS, type RegularPrice, readOwnPrices } from './regular-prices';
import { readChosenIds } from './related';
import type { ByLanguage, OwnRow, ProductPicture, ProductTag, ProductText, SetPart } from './types';
import { typedName } from './variant-names';

export interface ChapterRow {
  seconds: number;
  language: Language;
  name: string;
  description: string;
}

/** All that the owner can edit, as it is stored: nothing is inherited or translated. */
export interface EditableProduct {
  row: OwnRow;
  texts: ByLanguage<ProductText>;
  prices: RegularPrice[];
  /** The canonical one first. */
  categoryIds: number[];
  attributeValueIds: number[];
  optionIds: number[];
  tags: ProductTag[];
  codes: { type: number; code: string }[];
  pictures: ProductPicture[];
  parts: SetPart[];
  relatedIds: number[];
  chapters: ChapterRow[];
}

export interface PriceRecord extends PriceChange {
  changed_at: Instant;
  list_name: string | null;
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
    .select('seconds', 'language', 'name', 'description');
}

async function readOwnTexts(
  { db }: Shop,
  { id, parent_id }: OwnRow,
): Promise<EditableProduct['texts']> {
  const rows = await db('product_texts')
    .whereIn('product_id', [id, parent_id ?? id])
    .orderBy('language')
    .select();
  const parentNameIn = (language: Language): string | undefined =>
    rows.find((row) => row.product_id === parent_id && row.language === language)?.name;
  const texts = rows
    .filter((row) => row.product_id === id)
    .map((row) => {
      const { language } = row;
      const name = typedName(row, parentNameIn(language) ?? parentNameIn(DEFAULT_LANGUAGE));
      return [language, { name, ...byField(PRODUCT_TEXTS, (text) => row[text.name]) }] as const;
    });
  return Object.fromEntries(texts);
}

/** In a transaction, the product stays locked until it ends. */
export async function readEditableProduct(shop: Shop, id: number): Promise<EditableProduct> {
  const { db } = shop;
  const row = found(await db('products').where({ id }).forNoKeyUpdate().first());
  const rowsOf = <Row>(table: string, order: string, ...columns: string[]): Promise<Row[]> =>
    // eslint-disable-next-line no-restricted-syntax -- The table varies.
    db(table).where({ product_id: id }).orderBy(order).select<Row[]>(columns) as Promise<Row[]>;
  const idsOf = (table: string, column: string): Promise<number[]> =>
    db<Record<string, number>>(table).where({ product_id: id }).orderBy(column).pluck(column);
  const others = (await idsOf('product_categories', 'category_id')).filter(
    (each) => each !== row.category_id,
  );
  const parts = await rowsOf<SetPart>('set_parts', 'part_id', 'part_id as id', 'quantity');
  return {
    row,
    texts: await readOwnTexts(shop, row),
    prices: (await readOwnPrices(shop, [id])).get(id) ?? [],
    categoryIds: row.category_id ? [row.category_id, ...others] : others,
    attributeValueIds: await idsOf('product_attribute_values', 'value_id'),
    optionIds: await idsOf('product_options', 'option_id'),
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
    parts: parts.map(fromStored),
    relatedIds: await readChosenIds(shop, id),
    chapters: await readChapters(shop, row.video_url),
  };
}

export function listPriceHistory({ db }: Shop, id: number): Promise<PriceRecord[]> {
  return db('price_history as h')
    .leftJoin('price_lists as l', 'l.key', 'h.tier')
    .where('h.product_id', id)
    .orderBy('h.id', 'desc')
    .limit(SHOWN_HISTORY)
    .select('currency', 'tier', 'amount', 'changed_at', 'l.name as list_name');
}

export function findProductSale({ db }: Shop, id: number): Promise<ProductSale | undefined> {
  return db('product_prices')
    .join('sales', 'id', 'sale_id')
    .where({ product_id: id, ...PRICE_KINDS.price })
    .first('id', 'name', 'ends_at', 'amount as sale_amount');
}

/** Whether a variant would be left without a price if this product had none. */
export async function lendsPrice({ db }: Shop, id: number): Promise<boolean> {
  const priced = db('regular_prices').where(PRICE_KINDS.price).whereRaw('product_id = products.id');
  return Boolean(await db('products').where({ parent_id: id }).whereNotExists(priced).first('id'));
}

export function listAttachmentChoices({ db }: Shop): Promise<{ id: number; name: string }[]> {
  return db('attachments').orderBy('name').select('id', 'name');
}

/** The first of `CODE-2`, `CODE-3`, … that no product has, and that is not planned for one. */
export async function findFreeCode(
  { db }: Shop,
  code: string,
  planned?: Map<string, unknown>,
): Promise<string> {
  for (let number = 2; ; number += 1) {
    const free = `${code}-${number}`;
    if (planned?.has(free)) continue;
    if (!(await db('products').where({ code: free }).first('id'))) return free;
  }
}
