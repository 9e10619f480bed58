import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { LARGEST_ID } from '../../common/fields';
import { isPresent } from '../../common/lists';
import { localPath, marketOf } from '../../common/markets';
import type { FeedChannel } from '../../formats/feeds';
import type { Shop } from '../shop';
import { type Feed, SMALL_PICTURE } from './definitions';
import { orderDeadlineOf } from './freshness';
import { createItemReader } from './items';
import { recordOmissions } from './omissions';

/** A few milliseconds of work. */
const BATCH_SIZE = 25;

/** Hears how many items each batch wrote and left out. */
export type CountBatch = (written: number, omitted: number) => Promise<void>;

/** A product with variants is not an item itself. */
function listItemIdsAfter({ db }: Shop, id: number): Promise<number[]> {
  return db('products as p')
    .where('p.id', '>', id)
    .whereNotExists(db('products as v').select('v.id').where('v.parent_id', db.ref('p.id')))
    .orderBy('p.id')
    .limit(BATCH_SIZE)
    .pluck('p.id');
}

/** The whole feed, a batch at a time. It updates the report of omissions on its way. */
export async function* writeFeedText(
  shop: Shop,
  feed: Feed,
  count: CountBatch,
): AsyncGenerator<string> {
  const channel: FeedChannel = {
    ...marketOf(feed.language),
    title: shop.settings['shop.name'],
    url: shop.env.baseUrl + localPath(feed.language, '/'),
    orderDeadline: orderDeadlineOf(shop),
  };
  const readItems = await createItemReader(shop, feed);
  yield feed.format.head(channel);
  for (let after = 0; after < LARGEST_ID;) {
    const ids = await listItemIdsAfter(shop, after);
    const last = ids[BATCH_SIZE - 1] ?? LARGEST_ID;
    const { items, omissions } = await readItems(ids);
    if (!feed.isAvailability) await recordOmissions(shop, feed, [after + 1, last], omissions);
    const lines = items.map((item) => feed.format.item(item, channel)).filter(isPresent);
    const omitted = [...omissions.values()].filter((reason) => reason !== SMALL_PICTURE);
    await count(lines.length, omitted.length);
    yield lines.map((line) => `${line}\n`).join('');
    await yieldToRequests();
    after = last;
  }
  yield feed.format.tail;
}
