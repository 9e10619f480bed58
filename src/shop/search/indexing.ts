import { setImmediate as letOthersRun } from 'node:timers/promises';
import { HOUR } from '../../common/dates';
import { chunk, indexBy, unique } from '../../common/lists';
import { insertRows } from '../../platform/database';
import { restBetweenSteps } from '../../platform/database/batches';
import { defineJob } from '../../platform/jobs';
import { type Shop, markChanged, transact } from '../shop';
import { INDEX_FORMAT, type SearchDocument, digestOf, toDocument } from './documents';
import { engineOf } from './engines';
import { readVisibleFamilies } from './families';
import type { Spelling } from './terms';
import { countWords } from './vocabulary';

const BATCH = 200;

export interface DocumentRow {
  product_id: number;
  sort_key: number;
  digest: string;
  spellings: Spelling[];
}

/** With the families that they were in before, which a moved or deleted variant has left. */
async function familyIdsOf({ db }: Shop, ids: number[]): Promise<number[]> {
  const parents = await db('products')
    .whereIn('id', ids)
    .whereNotNull('parent_id')
    .pluck('parent_id');
  const former = await db('search_codes').whereIn('product_id', ids).pluck('family_id');
  return unique([...ids, ...parents, ...former]);
}

async function removeDocuments({ db }: Shop, rows: DocumentRow[]): Promise<void> {
  if (rows.length === 0) return;
  const ids = rows.map((row) => row.product_id);
  const sortKeys = rows.map((row) => row.sort_key);
  await engineOf(db).remove(db, sortKeys);
  await db('search_codes').whereIn('family_id', ids).delete();
  await db('search_documents').whereIn('product_id', ids).delete();
}

async function addDocuments({ db }: Shop, documents: SearchDocument[]): Promise<void> {
  const codes = documents.flatMap((document) => document.codes);
  const rows = documents.map((document) => ({
    product_id: document.productId,
    sort_key: document.sortKey,
    digest: document.digest,
    spellings: JSON.stringify(document.spellings),
  }));
  await engineOf(db).add(db, documents);
  await insertRows(db, 'search_codes', codes);
  await insertRows(db, 'search_documents', rows);
}

async function indexFamilies(
  shop: Shop,
  ids: number[],
  isForced: boolean,
  prepared?: SearchDocument,
): Promise<void> {
  const { db } = shop;
  // Two writers of one product's variants take turns; otherwise each would miss the other's.
  await db('products').whereIn('id', ids).orderBy('id').forNoKeyUpdate().select('id');
  const families = await readVisibleFamilies(shop, ids);
  const stored = await db('search_documents').whereIn('product_id', ids).select();

  const outdated = indexBy(stored, (row) => row.product_id);
  const documents: SearchDocument[] = [];
  for (const family of families) {
    const { id } = family.product;
    const digest = digestOf(family);
    if (!isForced && outdated.get(id)?.digest === digest) outdated.delete(id);
    else documents.push(prepared?.digest === digest ? prepared : toDocument(family, digest));
  }
  if (outdated.size === 0 && documents.length === 0) return;

  const removed = [...outdated.values()];
  await removeDocuments(shop, removed);
  await addDocuments(shop, documents);
  await countWords(
    shop,
    documents.flatMap((document) => document.spellings),
    removed.flatMap((row) => row.spellings),
  );
  await markChanged(shop);
}

/** Call it after products were added, changed or deleted. Unchanged text is not written again. */
export async function indexProducts(shop: Shop, ids: number[]): Promise<void> {
  await transact(shop, async (shop) => {
    for (const batch of chunk(unique(ids), BATCH)) {
      await indexFamilies(shop, await familyIdsOf(shop, batch), false);
    }
  });
}

/** The words of thousands of variants are worked out before the transaction, which only checks them. */
export async function indexLargeFamily(shop: Shop, id: number): Promise<void> {
  await restBetweenSteps();
  const [family] = await readVisibleFamilies(shop, [id]);
  await restBetweenSteps();
  const prepared = family && toDocument(family, digestOf(family));
  await restBetweenSteps();
  await transact(shop, (shop) => indexFamilies(shop, [id], false, prepared));
}

/** The next ids of products and of documents, whose product may be gone. */
async function idsAfter({ db }: Shop, last: number): Promise<number[]> {
  const next = (table: string, column: string): Promise<number[]> =>
    db<Record<string, number>>(table)
      .where(column, '>', last)
      .orderBy(column)
      .limit(BATCH)
      .pluck(column);
  const ids = [
    ...(await next('products', 'id')),
    ...(await next('search_documents', 'product_id')),
  ];
  return unique(ids)
    .sort((a, b) => a - b)
    .slice(0, BATCH);
}

/** Writes every product's entry again, in short transactions. Search works throughout. */
export async function rebuildSearchIndex(shop: Shop): Promise<void> {
  let ids = await idsAfter(shop, 0);
  while (ids.length > 0) {
    const batch = ids;
    await transact(shop, (shop) => indexFamilies(shop, batch, true));
    await letOthersRun();
    ids = await idsAfter(shop, Math.max(...batch));
  }
}

export const searchRebuildJob = defineJob('search.rebuild', rebuildSearchIndex, { slow: true });

/** After an upgrade that changed how words are indexed. */
async function rebuildOutdatedIndex(shop: Shop): Promise<void> {
  const outdated = await shop
    .db('search_documents')
    .whereRaw('digest not like ?', [`${INDEX_FORMAT} %`])
    .first('product_id');
  if (outdated) await rebuildSearchIndex(shop);
}

export const searchUpgradeJob = defineJob('search.upgrade', rebuildOutdatedIndex, {
  every: HOUR,
  slow: true,
});
