import { type ListQuery, type Paged, indexBy } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { readListPage } from '../../platform/database/listing';
import { type Shop, transact } from '../shop';
import { type Feed, OMISSION_REASONS, type OmissionReason, SMALL_PICTURE } from './definitions';

export interface OmissionRow {
  product_id: number;
  reason: OmissionReason;
}

export interface OmittedProduct extends OmissionRow {
  code: string;
  name: string;
}

/** Makes these the omissions among a range of product ids. It writes only if they differ. */
export async function recordOmissions(
  shop: Shop,
  { name: feed }: Feed,
  range: [first: number, last: number],
  omissions: Map<number, OmissionReason>,
): Promise<void> {
  const stored = await shop
    .db('feed_omissions')
    .where({ feed })
    .whereBetween('product_id', range)
    .select('product_id', 'reason');
  const isSame = stored.every((row) => omissions.get(row.product_id) === row.reason);
  if (isSame && stored.length === omissions.size) return;
  const rows = [...omissions].map(([product_id, reason]) => ({ feed, product_id, reason }));
  await transact(shop, async ({ db }) => {
    await db('feed_omissions').where({ feed }).whereBetween('product_id', range).delete();
    if (rows.length === 0) return;
    await db('feed_omissions').insert(rows).onConflict(['feed', 'product_id']).merge();
  });
}

/** By the name of the feed. */
export async function countSmallPictures({ db }: Shop): Promise<Map<string, number>> {
  const rows = await db('feed_omissions')
    .where({ reason: SMALL_PICTURE })
    .groupBy('feed')
    .select<{ feed: string; count: number }[]>('feed', db.raw('count(*) as count'));
  return new Map(rows.map(({ feed, count }) => [feed, count]));
}

/** As of the feed's last build. The filter `reason` keeps one reason. */
export async function listOmissions(
  { db }: Shop,
  feed: Feed,
  list: ListQuery,
): Promise<Paged<OmittedProduct>> {
  const reason = [...OMISSION_REASONS, SMALL_PICTURE].find((each) => each === list.filters.reason);
  const query = db('feed_omissions as o')
    .where({ feed: feed.name })
    .whereIn('reason', reason ? [reason] : OMISSION_REASONS)
    .select('o.product_id', 'o.reason');
  // Without a search, the names are read for one page and not for every row that is counted.
  if (list.search) {
    void query
      .join('products as p', 'p.id', 'o.product_id')
      .join('product_texts as t', 't.product_id', 'o.product_id')
      .where('t.language', DEFAULT_LANGUAGE);
  }
  const rules = { sorts: {}, order: 'o.product_id', search: ['t.name', 'p.code'] };
  const page = await readListPage<OmissionRow>(query, list, rules);
  const ids = page.items.map((row) => row.product_id);
  const products = await db('products')
    .join('product_texts', 'product_id', 'id')
    .where({ language: DEFAULT_LANGUAGE })
    .whereIn('id', ids)
    .select('product_id', 'code', 'name');
  const byId = indexBy(products, (product) => product.product_id);
  const items = page.items.flatMap((row) => {
    const product = byId.get(row.product_id);
    return product ? [{ ...product, ...row }] : [];
  });
  return { items, total: page.total };
}
