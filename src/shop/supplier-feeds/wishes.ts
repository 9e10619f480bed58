import { queueJob } from '../../platform/jobs';
import { type Shop, transact } from '../shop';
import type { SupplierFeed } from './types';

/** One job for each feed, so that two runs of it never overlap. */
export function queueWork(shop: Shop, id: number): Promise<void> {
  return queueJob(shop, 'supplierFeeds.work', { id }, { uniqueKey: `supplier-feed:${id}` });
}

export async function wish(shop: Shop, id: number, wanted: SupplierFeed['wanted']): Promise<void> {
  await transact(shop, async (shop) => {
    const round = shop.db.raw('round + 1');
    await shop.db('supplier_feeds').where({ id }).update({ wanted, round });
    if (wanted) await queueWork(shop, id);
  });
}

/** False when the owner has changed or deleted the feed since the work began. */
export async function isStillWanted({ db }: Shop, { id, round }: SupplierFeed): Promise<boolean> {
  const feed = db('supplier_feeds').where({ id, round });
  return Boolean(await (db.isTransaction ? feed.forUpdate() : feed).first('id'));
}
