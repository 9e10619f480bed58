import { unique } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { conflict, invalidFields, notFound } from '../../common/refusal';
import { slugify } from '../../common/text';
import { insertRows } from '../../platform/database';
import { toSafeHtml } from '../../platform/html';
import { type Shop, markChanged } from '../shop';
import { type PriceChange, changePrice } from './prices';
import { type StockCause, setStock } from './stock';
import type {
  ByLanguage,
  ProductPicture,
  ProductRow,
  ProductTag,
  ProductText,
  SetPart,
} from './types';

/** What is left out stays as it was. A new product needs a code and a Slovak name. */
export interface ProductDraft {
  id?: number;
  /** Refuses the save when the stored product has moved on from this revision. */
  revision?: number;
  fields?: Partial<Omit<ProductRow, 'id' | 'revision' | 'updated_at' | 'category_id'>>;
  /** Null removes a translation. A description may be plain text or HTML. */
  texts?: ByLanguage<Partial<ProductText> | null>;
  prices?: PriceChange[];
  /** The first is the canonical one. */
  categoryIds?: number[];
  attributeValueIds?: number[];
  tags?: ProductTag[];
  codes?: { type: number; code: string }[];
  pictures?: ProductPicture[];
  parts?: SetPart[];
  /** Null stops tracking. */
  stock?: { quantity: number | null; cause: StockCause };
}

function columnsOf(shop: Shop, draft: ProductDraft): object {
  const { variant_view_setting: setting, ...fields } = draft.fields ?? {};
  const columns = {
    ...fields,
    ...(fields.parent_id && { type: 'variant' }),
    variant_view_setting: setting && JSON.stringify(setting),
    category_id: draft.categoryIds && (draft.categoryIds[0] ?? null),
    updated_at: shop.clock.now(),
  };
  return Object.fromEntries(Object.entries(columns).filter(([, value]) => value !== undefined));
}

async function insertProduct(shop: Shop, draft: ProductDraft): Promise<number> {
  if (!draft.fields?.code) throw invalidFields({ code: 'fields.required' });
  if (!draft.texts?.[DEFAULT_LANGUAGE]?.name) throw invalidFields({ name: 'fields.required' });
  const [created] = await shop
    .db('products')
    .insert({ created_at: shop.clock.now(), ...columnsOf(shop, draft) })
    .onConflict('code')
    .ignore()
    .returning<{ id: number }[]>('id');
  if (!created) throw invalidFields({ code: 'errors.codeTaken' });
  return created.id;
}

async function updateProduct(shop: Shop, id: number, draft: ProductDraft): Promise<number> {
  const { db } = shop;
  const code = draft.fields?.code;
  if (code !== undefined && (await db('products').where({ code }).whereNot({ id }).first('id'))) {
    throw invalidFields({ code: 'errors.codeTaken' });
  }
  const updated = await db('products')
    .where(draft.revision === undefined ? { id } : { id, revision: draft.revision })
    .update({ ...columnsOf(shop, draft), revision: db.raw('revision + 1') });
  if (updated) return id;
  throw draft.revision === undefined ? notFound() : conflict('stale', 'errors.stale');
}

async function writeTexts({ db }: Shop, id: number, texts: ProductDraft['texts']): Promise<void> {
  for (const [language, text] of Object.entries(texts ?? {})) {
    const key = { product_id: id, language };
    if (text === null) {
      if (language !== DEFAULT_LANGUAGE) await db('product_texts').where(key).delete();
      continue;
    }
    const row = {
      ...key,
      ...(text.name && { name: text.name, slug: slugify(text.name) || 'produkt' }),
      ...(text.description !== undefined && { description: toSafeHtml(text.description) }),
      ...(text.safety !== undefined && { safety: text.safety }),
    };
    if (text.name)
      await db('product_texts').insert(row).onConflict(['product_id', 'language']).merge();
    else await db('product_texts').where(key).update(row);
  }
}

/** The rows that a draft replaces, by table. */
function listsOf(draft: ProductDraft): Record<string, object[] | undefined> {
  return {
    product_categories: draft.categoryIds?.map((id) => ({ category_id: id })),
    product_attribute_values: draft.attributeValueIds?.map((id) => ({ value_id: id })),
    product_tags: draft.tags?.map(({ type, value }) => ({ type, value })),
    product_codes: draft.codes?.map(({ type, code }) => ({ type, code })),
    set_parts: draft.parts?.map((part) => ({ part_id: part.id, quantity: part.quantity })),
    product_pictures: draft.pictures?.map((picture, position) => ({
      position,
      file: picture.file,
      width: picture.width,
      height: picture.height,
      alt: picture.alt ?? '',
      source_url: picture.source_url ?? null,
    })),
  };
}

/** Call it through the `saveProducts` flow, which also keeps search up to date. */
export async function writeProduct(shop: Shop, draft: ProductDraft): Promise<number> {
  const id = await (draft.id ? updateProduct(shop, draft.id, draft) : insertProduct(shop, draft));
  await writeTexts(shop, id, draft.texts);
  for (const change of draft.prices ?? []) await changePrice(shop, id, change);
  for (const [table, rows] of Object.entries(listsOf(draft))) {
    if (!rows) continue;
    if (draft.id) await shop.db(table).where({ product_id: id }).delete();
    const distinct = unique(rows.map((row) => JSON.stringify({ ...row, product_id: id })));
    await insertRows(
      shop.db,
      table,
      distinct.map((row) => JSON.parse(row) as object),
    );
  }
  if (draft.stock) await setStock(shop, id, draft.stock.quantity, draft.stock.cause);
  await markChanged(shop, 'products');
  return id;
}
