import { chunk, groupBy, indexBy, isPresent } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { toStored } from '../../common/quantities';
import { conflict, found, invalidFields, notFound } from '../../common/refusal';
import { insertRows } from '../../platform/database';
import { type Shop, markProductsChanged } from '../shop';
import { checkFamilySize, countFamilies, findLargeFamilies } from './family-sizes';
import { refreshFigures } from './figures';
import { INHERITED_FIELDS } from './inheritance';
import type { PriceChange } from './prices';
import { writeRegularPrices } from './regular-prices';
import type { StockCause } from './stock';
import type { FamilyMember, OwnRow, ProductPicture, ProductTag, SetPart } from './types';
import { lockFamilies, parentIdsOf, readWithVariants, settlePrices } from './write-derived';
import { releaseVariant, settleVariants } from './write-families';
import { passStockToVariant, writeStockCounts } from './write-stock';
import { type TextDrafts, firstTextRows, writeTexts } from './write-texts';

/**
 * What is left out stays as it was. A new product needs a code and a Slovak name. A variant follows
 * its parent in whatever is blank or equal to the parent's.
 */
export interface ProductDraft {
  id?: number;
  /** Refuses the save when the stored product has moved on from this revision. */
  revision?: number;
  fields?: Partial<Omit<OwnRow, 'id' | 'revision' | 'updated_at' | 'category_id'>>;
  texts?: TextDrafts;
  /** Regular prices. */
  prices?: PriceChange[];
  /** The first is the canonical one. */
  categoryIds?: number[];
  attributeValueIds?: number[];
  /** A variant has its parent's, whatever it is given. */
  optionIds?: number[];
  tags?: ProductTag[];
  codes?: { type: number; code: string }[];
  pictures?: ProductPicture[];
  parts?: SetPart[];
  /** What its page recommends, in this order. */
  relatedIds?: number[];
  /** Null stops tracking. */
  stock?: { quantity: number | null; cause: StockCause };
  /** A new variant's pieces come from those that its parent still holds; all, if `stock` is left out. */
  takesParentStock?: boolean;
}

/** Whether the drafts are of stored products, and hold nothing but this part. */
export function changeOnly(drafts: ProductDraft[], part: keyof ProductDraft): boolean {
  const holdsMore = (draft: ProductDraft): boolean =>
    Object.entries(draft).some(
      ([name, value]) => value !== undefined && name !== 'id' && name !== part,
    );
  return drafts.every((draft) => draft.id !== undefined && !holdsMore(draft));
}

const MOST_IN_ONE_GO = 500;

interface Saved {
  id: number;
  draft: ProductDraft;
}

const NOTHING_OF_ITS_OWN = Object.fromEntries(
  Object.entries(INHERITED_FIELDS).map(([name, { blank }]) => [name, blank]),
);

/** Splits a list into rounds in which no product comes twice. Its drafts keep their order. */
function inRounds(saved: Saved[]): Saved[][] {
  const seen = new Map<number, number>();
  const rounds: Saved[][] = [];
  for (const each of saved) {
    const round = seen.get(each.id) ?? 0;
    seen.set(each.id, round + 1);
    (rounds[round] ??= []).push(each);
  }
  return rounds;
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
  const row = { created_at: shop.clock.now(), ...columnsOf(shop, draft) };
  if (draft.fields.parent_id) return { ...NOTHING_OF_ITS_OWN, ...row };
  if (!draft.texts?.[DEFAULT_LANGUAGE]?.name) throw invalidFields({ name: 'fields.required' });
  return row;
}

async function insertProducts(shop: Shop, drafts: ProductDraft[]): Promise<Saved[]> {
  const rows = drafts.map((draft) => newProductRow(shop, draft));
  const created = await insertRows<string, { id: number; code: string }>(
    shop.db,
    'products',
    rows,
    (insert) => insert.onConflict('code').ignore().returning(['id', 'code']),
  );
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

/** The rows that a draft replaces, by table. */
function listsOf(draft: ProductDraft): Record<string, object[] | undefined> {
  return {
    product_categories: draft.categoryIds?.map((id) => ({ category_id: id })),
    product_attribute_values: draft.attributeValueIds?.map((id) => ({ value_id: id })),
    product_options: draft.optionIds?.map((id) => ({ option_id: id })),
    product_tags: draft.tags?.map(({ type, value }) => ({ type, value })),
    product_codes: draft.codes?.map(({ type, code }) => ({ type, code })),
    set_parts: draft.parts?.map((part) => toStored({ part_id: part.id, quantity: part.quantity })),
    related_products: draft.relatedIds?.map((id, position) => ({ related_id: id, position })),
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
    await insertRows(db, table, rows, (insert) => insert.onConflict().ignore());
  }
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
  await writeRegularPrices(shop, prices);
  await writeStockCounts(
    shop,
    saved.flatMap(({ id, draft: { stock } }) => (stock ? [{ id, ...stock }] : [])),
  );
}

async function addProducts(shop: Shop, drafts: ProductDraft[]): Promise<Saved[]> {
  const added = await insertProducts(shop, drafts);
  const texts = added.flatMap(({ id, draft }) =>
    firstTextRows(id, Boolean(draft.fields?.parent_id), draft.texts),
  );
  await insertRows<string>(shop.db, 'product_texts', texts);
  for (const batch of chunk(added, MOST_IN_ONE_GO)) await writePricesAndStock(shop, batch);
  for (const { id, draft } of added) {
    const parentId = draft.takesParentStock && draft.fields?.parent_id;
    if (parentId) await passStockToVariant(shop, parentId, id, draft.stock?.quantity);
  }
  return added;
}

async function changeProducts(
  shop: Shop,
  drafts: ProductDraft[],
  stored: Map<number, FamilyMember>,
): Promise<Saved[]> {
  const changed = drafts
    .flatMap((draft) => (draft.id ? [{ id: draft.id, draft }] : []))
    // By id, which is the order in which orders lock stock.
    .sort((a, b) => a.id - b.id);
  for (const batch of inRounds(changed).flatMap((round) => chunk(round, MOST_IN_ONE_GO))) {
    await updateProducts(shop, batch);
    for (const { id, draft } of batch) {
      const { parent_id: parentId = stored.get(id)?.parent_id } = draft.fields ?? {};
      await writeTexts(shop, id, Boolean(parentId), draft.texts);
    }
    await writePricesAndStock(shop, batch);
  }
  return changed;
}

/** Works out what follows for the saved products' families, and returns all ids that it concerns. */
async function settle(shop: Shop, saved: Saved[], leftParentIds: number[]): Promise<number[]> {
  const savedIds = new Set(saved.map(({ id }) => id));
  // The other variants of a large family are left to `followUpFamily`.
  const large = await findLargeFamilies(shop, [...savedIds]);
  const family = (await readWithVariants(shop, [...savedIds])).filter(
    ({ id, parent_id }) => savedIds.has(id) || !large.has(parent_id ?? 0),
  );
  function concernedBy(isCause: (draft: ProductDraft) => unknown): FamilyMember[] {
    const ids = new Set(saved.filter(({ draft }) => isCause(draft)).map(({ id }) => id));
    return family.filter(({ id, parent_id }) => ids.has(id) || ids.has(parent_id ?? 0));
  }
  const described = concernedBy((draft) => draft.fields ?? draft.texts ?? draft.attributeValueIds);
  const parentIds = parentIdsOf(described);
  await settleVariants(shop, [...leftParentIds, ...parentIds.filter((id) => !large.has(id))]);
  await settleVariants(
    shop,
    parentIds.filter((id) => large.has(id)),
    described.map(({ id }) => id),
  );
  await settlePrices(
    shop,
    concernedBy((draft) => draft.fields ?? draft.prices ?? draft.categoryIds),
  );
  return [...leftParentIds, ...family.map(({ id }) => id)];
}

/** Call it through `saveProducts`, which also keeps search up to date. */
export async function writeProducts(shop: Shop, drafts: ProductDraft[]): Promise<number[]> {
  const named = drafts.flatMap(({ id, fields }) => [id, fields?.parent_id]).filter(isPresent);
  const stored = indexBy(await lockFamilies(shop, named), ({ id }) => id);
  const leftParentIds: number[] = [];
  for (const { id = 0, fields: { parent_id: next } = {} } of drafts) {
    const parentId = stored.get(id)?.parent_id;
    if (!parentId || next === undefined || next === parentId) continue;
    leftParentIds.push(parentId);
    if (next === null) await releaseVariant(shop, { id, parent_id: parentId });
  }

  const changed = await changeProducts(shop, drafts, stored);
  const added = await addProducts(
    shop,
    drafts.filter((draft) => !draft.id),
  );
  const grownIds = drafts.flatMap(({ id = 0, fields: { parent_id: next } = {} }) =>
    next && next !== stored.get(id)?.parent_id ? next : [],
  );
  for (const size of (await countFamilies(shop, grownIds)).values()) checkFamilySize(size, 'type');
  await writeLists(shop, [...changed, ...added]);
  const touched = await settle(shop, [...changed, ...added], leftParentIds);
  await refreshFigures(shop, touched, changeOnly(drafts, 'prices') ? ['price'] : undefined);
  await markProductsChanged(shop, touched);
  const newIds = new Map(added.map(({ id, draft }) => [draft, id]));
  return drafts.map((draft) => draft.id || found(newIds.get(draft)));
}
