import { chunk, groupBy, indexBy } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { conflict, found, invalidFields, notFound } from '../../common/refusal';
import { slugify } from '../../common/text';
import { insertRows } from '../../platform/database';
import { toSafeHtml } from '../../platform/html';
import { type Shop, markProductsChanged } from '../shop';
import { refreshFigures } from './figures';
import type { PriceChange } from './prices';
import type { StockCause } from './stock';
import type {
  ByLanguage,
  ProductPicture,
  ProductRow,
  ProductTag,
  ProductText,
  SetPart,
} from './types';
import { inRounds, writePrices } from './write-prices';
import { writeStockCounts } from './write-stock';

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

const MOST_IN_ONE_GO = 500;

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
  const created = await insertRows<{ id: number; code: string }>(shop.db, 'products', rows, ending);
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
    await insertRows(db, table, rows, 'on conflict do nothing');
  }
}

function firstTexts({ id, draft }: Saved): object[] {
  return Object.entries(draft.texts ?? {}).flatMap(([language, text]) =>
    text?.name ? [{ product_id: id, language, ...textColumns(text) }] : [],
  );
}

/** Drafts that change the same columns, as those of a price list do, share a statement. */
async function updateProducts(shop: Shop, saved: Saved[]): Promise<void> {
  const alike: Saved[] = [];
  for (const { id, draft } of saved) {
    const needsCheck = draft.revision !== undefined || draft.fields?.code !== undefined;
    if (needsCheck) await updateProduct(shop, id, draft);
    else alike.push({ id, draft });
  }
  const changeOf = ({ draft }: Saved): string =>
    JSON.stringify([draft.fields, draft.categoryIds?.slice(0, 1)]);
  for (const same of groupBy(alike, changeOf).values()) {
    const ids = same.map(({ id }) => id);
    const columns = columnsOf(shop, found(same[0]).draft);
    const updated = await shop
      .db('products')
      .whereIn('id', ids)
      .update({ ...columns, revision: shop.db.raw('revision + 1') });
    if (updated < ids.length) throw notFound();
  }
}

async function writePricesAndStock(shop: Shop, saved: Saved[]): Promise<void> {
  const prices = saved.flatMap(({ id, draft: { prices = [] } }) =>
    prices.map(({ currency, tier, amount }) => ({ product_id: id, currency, tier, amount })),
  );
  await writePrices(shop, prices);
  await writeStockCounts(
    shop,
    saved.flatMap(({ id, draft: { stock } }) => (stock ? [{ id, ...stock }] : [])),
  );
}

async function addProducts(shop: Shop, drafts: ProductDraft[]): Promise<Saved[]> {
  const added = await insertProducts(shop, drafts);
  await insertRows(shop.db, 'product_texts', added.flatMap(firstTexts));
  for (const batch of chunk(added, MOST_IN_ONE_GO)) await writePricesAndStock(shop, batch);
  return added;
}

async function changeProducts(shop: Shop, drafts: ProductDraft[]): Promise<Saved[]> {
  const changed = drafts
    .flatMap((draft) => (draft.id ? [{ id: draft.id, draft }] : []))
    // By id, which is the order in which orders lock stock.
    .sort((a, b) => a.id - b.id);
  const rounds = inRounds(changed, ({ id }) => id);
  for (const batch of rounds.flatMap((round) => chunk(round, MOST_IN_ONE_GO))) {
    await updateProducts(shop, batch);
    for (const { id, draft } of batch) await writeTexts(shop, id, draft.texts);
    await writePricesAndStock(shop, batch);
  }
  return changed;
}

/** The present parents of the variants that these drafts may move. */
async function listLeftParents({ db }: Shop, drafts: ProductDraft[]): Promise<number[]> {
  const ids = drafts.flatMap(({ id, fields }) => (id && fields?.parent_id !== undefined ? id : []));
  if (ids.length === 0) return [];
  return db('products').whereIn('id', ids).whereNotNull('parent_id').pluck<number[]>('parent_id');
}

/** A variant shows its parent's pictures. */
async function listRepicturedVariants({ db }: Shop, changed: Saved[]): Promise<number[]> {
  const ids = changed.filter(({ draft }) => draft.pictures).map(({ id }) => id);
  if (ids.length === 0) return [];
  return db('products').whereIn('parent_id', ids).pluck<number[]>('id');
}

/** Call it through the `saveProducts` flow, which also keeps search up to date. */
export async function writeProducts(shop: Shop, drafts: ProductDraft[]): Promise<number[]> {
  const leftParents = await listLeftParents(shop, drafts);
  const changed = await changeProducts(shop, drafts);
  const added = await addProducts(
    shop,
    drafts.filter((draft) => !draft.id),
  );
  await writeLists(shop, [...changed, ...added]);
  const touched = [...leftParents, ...[...changed, ...added].map(({ id }) => id)];
  await refreshFigures(shop, [...touched, ...(await listRepicturedVariants(shop, changed))]);
  await markProductsChanged(shop, touched);
  const newIds = new Map(added.map(({ id, draft }) => [draft, id]));
  return drafts.map((draft) => draft.id || found(newIds.get(draft)));
}
