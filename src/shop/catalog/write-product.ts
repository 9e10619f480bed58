import { groupBy, indexBy } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { conflict, found, invalidFields, notFound } from '../../common/refusal';
import { slugify } from '../../common/text';
import { insertMany } from '../../platform/database/insert-many';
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

interface Saved {
  id: number;
  draft: ProductDraft;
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

function newProductRow(shop: Shop, draft: ProductDraft): object {
  if (!draft.fields?.code) throw invalidFields({ code: 'fields.required' });
  if (!draft.texts?.[DEFAULT_LANGUAGE]?.name) throw invalidFields({ name: 'fields.required' });
  return { created_at: shop.clock.now(), ...columnsOf(shop, draft) };
}

async function insertProducts(shop: Shop, drafts: ProductDraft[]): Promise<Saved[]> {
  const rows = drafts.map((draft) => newProductRow(shop, draft));
  const ending = 'on conflict (code) do nothing returning id, code';
  const created = await insertMany<{ id: number; code: string }>(shop.db, 'products', rows, ending);
  if (created.length < rows.length) throw invalidFields({ code: 'errors.codeTaken' });
  const ids = new Map(created.map(({ id, code }) => [code, id]));
  return drafts.map((draft) => ({ id: found(ids.get(draft.fields?.code ?? '')), draft }));
}

async function updateProduct(shop: Shop, id: number, draft: ProductDraft): Promise<void> {
  const { db } = shop;
  const code = draft.fields?.code;
  if (code !== undefined && (await db('products').where({ code }).whereNot({ id }).first('id'))) {
    throw invalidFields({ code: 'errors.codeTaken' });
  }
  const updated = await db('products')
    .where(draft.revision === undefined ? { id } : { id, revision: draft.revision })
    .update({ ...columnsOf(shop, draft), revision: db.raw('revision + 1') });
  if (updated) return;
  throw draft.revision === undefined ? notFound() : conflict('stale', 'errors.stale');
}

function textColumns(text: Partial<ProductText>): object {
  return {
    ...(text.name && { name: text.name, slug: slugify(text.name) || 'produkt' }),
    ...(text.description !== undefined && { description: toSafeHtml(text.description) }),
    ...(text.safety !== undefined && { safety: text.safety }),
  };
}

async function writeTexts({ db }: Shop, id: number, texts: ProductDraft['texts']): Promise<void> {
  for (const [language, text] of Object.entries(texts ?? {})) {
    const key = { product_id: id, language };
    if (text === null) {
      if (language !== DEFAULT_LANGUAGE) await db('product_texts').where(key).delete();
      continue;
    }
    const row = { ...key, ...textColumns(text) };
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

async function writeLists({ db }: Shop, saved: Saved[]): Promise<void> {
  const lists = saved.flatMap(({ id, draft }) =>
    Object.entries(listsOf(draft)).flatMap(([table, rows]) =>
      rows ? [{ table, id, rows, isNew: !draft.id }] : [],
    ),
  );
  for (const [table, ofTable] of groupBy(lists, (list) => list.table)) {
    // When one product is saved twice, its later list wins.
    const latest = [...indexBy(ofTable, (list) => list.id).values()];
    const replaced = latest.filter((list) => !list.isNew).map((list) => list.id);
    if (replaced.length > 0) await db(table).whereIn('product_id', replaced).delete();
    const rows = latest.flatMap(({ id, rows }) => rows.map((row) => ({ ...row, product_id: id })));
    await insertMany(db, table, rows, 'on conflict do nothing');
  }
}

function firstTexts({ id, draft }: Saved): object[] {
  return Object.entries(draft.texts ?? {}).flatMap(([language, text]) =>
    text?.name ? [{ product_id: id, language, ...textColumns(text) }] : [],
  );
}

/** New products have no earlier price to compare with, so theirs are written together. */
async function addFirstPrices(shop: Shop, added: Saved[]): Promise<void> {
  const rows: object[] = [];
  for (const { id, draft } of added) {
    const prices = draft.prices ?? [];
    if (indexBy(prices, ({ currency, tier }) => currency + tier).size < prices.length) {
      for (const change of prices) await changePrice(shop, id, change);
      continue;
    }
    for (const { currency, tier, amount } of prices) {
      if (amount === null) continue;
      rows.push({ product_id: id, currency, tier, amount, changed_at: shop.clock.now() });
    }
  }
  await insertMany(shop.db, 'product_prices', rows);
  await insertMany(shop.db, 'price_history', rows);
}

async function addFirstStock({ db, clock }: Shop, added: Saved[]): Promise<void> {
  const tracked = added.flatMap(({ id, draft: { stock } }) =>
    stock && stock.quantity !== null ? [{ id, ...stock }] : [],
  );
  const levels = tracked.map(({ id, quantity }) => ({ product_id: id, quantity }));
  const movements = tracked
    .filter(({ quantity }) => quantity !== 0)
    .map(({ id, quantity, cause }) => ({
      product_id: id,
      change: quantity,
      reason: cause.reason,
      note: cause.note ?? '',
      order_id: cause.orderId ?? null,
      created_at: clock.now(),
    }));
  await insertMany(db, 'stock_levels', levels);
  await insertMany(db, 'stock_movements', movements);
}

async function addProducts(shop: Shop, drafts: ProductDraft[]): Promise<Saved[]> {
  const added = await insertProducts(shop, drafts);
  await insertMany(shop.db, 'product_texts', added.flatMap(firstTexts));
  await addFirstPrices(shop, added);
  await addFirstStock(shop, added);
  return added;
}

async function changeProduct(shop: Shop, id: number, draft: ProductDraft): Promise<Saved> {
  await updateProduct(shop, id, draft);
  await writeTexts(shop, id, draft.texts);
  for (const change of draft.prices ?? []) await changePrice(shop, id, change);
  if (draft.stock) await setStock(shop, id, draft.stock.quantity, draft.stock.cause);
  return { id, draft };
}

/** Call it through the `saveProducts` flow, which also keeps search up to date. */
export async function writeProducts(shop: Shop, drafts: ProductDraft[]): Promise<number[]> {
  const changed: Saved[] = [];
  // By id, which is the order in which orders lock stock.
  for (const draft of drafts.toSorted((a, b) => (a.id ?? 0) - (b.id ?? 0))) {
    if (draft.id) changed.push(await changeProduct(shop, draft.id, draft));
  }
  const added = await addProducts(
    shop,
    drafts.filter((draft) => !draft.id),
  );
  await writeLists(shop, [...changed, ...added]);
  if (drafts.length > 0) await markChanged(shop, 'products');
  const newIds = new Map(added.map(({ id, draft }) => [draft, id]));
  return drafts.map((draft) => draft.id || found(newIds.get(draft)));
}
