import { isPresent } from '../../common/lists';
import type { Shop } from '../shop';
import type { FeedSite } from './definitions';

interface IdRow {
  id: number;
  feed_item_id: string | null;
}

function fitsSite(site: FeedSite, id: string): boolean {
  return site === 'google' ? id.length <= 50 : /^[\w-]{1,36}$/.test(id);
}

/**
 * The ids under which a site knows these products, by product id. An old id is kept if the site
 * can take it and no earlier product has it. Otherwise the product's own number serves, with a
 * prefix if that number is another product's old id.
 */
export async function loadFeedItemIds(
  { db }: Shop,
  site: FeedSite,
  productIds: number[],
): Promise<Map<number, string>> {
  const products = await db('products')
    .whereIn('id', productIds)
    .orderBy('id')
    .select('id', 'feed_item_id');
  const wanted = products.flatMap((row) => [row.feed_item_id, String(row.id)]).filter(isPresent);
  const holders = await db('products')
    .whereIn('feed_item_id', wanted)
    .groupBy('feed_item_id')
    .select<IdRow[]>('feed_item_id', db.raw('min(id) as id'));
  const holderOf = new Map(holders.map((row) => [row.feed_item_id, row.id]));

  function idOf({ id, feed_item_id: old }: IdRow): string {
    if (old && fitsSite(site, old) && holderOf.get(old) === id) return old;
    return holderOf.has(String(id)) ? `jarmok-${id}` : String(id);
  }
  return new Map(products.map((row) => [row.id, idOf(row)]));
}
