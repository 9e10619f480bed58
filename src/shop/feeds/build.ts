import { MINUTE } from '../../common/dates';
import { defineJob } from '../../platform/jobs';
import { type Shop, openShop, transact } from '../shop';
import { type Feed, findFeed } from './definitions';
import { removeOtherFiles, writeFeedFile } from './feed-files';
import { writeFeedText } from './feed-text';
import { stampOf } from './freshness';
import { type FeedState, findPublishedFeed } from './states';

/** A build whose process died is taken over when its lease runs out. */
const LEASE = MINUTE;

/** Changes the feed's row unless another build has claimed it since. */
async function updateClaimed(
  shop: Shop,
  { name, builds }: FeedState,
  changes: Partial<FeedState>,
): Promise<boolean> {
  return (
    (await transact(shop, ({ db }) => db('feeds').where({ name, builds }).update(changes))) > 0
  );
}

async function writeClaimed(shop: Shop, feed: Feed, state: FeedState): Promise<void> {
  const { clock } = shop;
  const stamp = stampOf(shop, feed);
  const counts = { item_count: 0, omitted_count: 0 };
  let renewedAt = clock.now();
  const text = writeFeedText(shop, feed, async (written, omitted) => {
    counts.item_count += written;
    counts.omitted_count += omitted;
    if (clock.now() - renewedAt < LEASE / 3) return;
    renewedAt = clock.now();
    await updateClaimed(shop, state, { building_until: renewedAt + LEASE });
  });
  const checksum = await writeFeedFile(shop, feed, text);
  const changed_at = checksum === state.checksum ? state.changed_at : clock.now();
  const built = { ...counts, stamp, checksum, changed_at, built_at: clock.now() };
  if (await updateClaimed(shop, state, built)) await removeOtherFiles(shop, feed, checksum);
}

/** False when another request or process is building it, or has done so since `seen` was read. */
export async function buildFeed(shop: Shop, feed: Feed, seen: FeedState): Promise<boolean> {
  if ((seen.building_until ?? 0) > shop.clock.now()) return false;
  const claim = { builds: seen.builds + 1, building_until: shop.clock.now() + LEASE };
  if (!(await updateClaimed(shop, seen, claim))) return false;
  const state = { ...seen, ...claim };
  try {
    // The caller may have waited long, and the stamp must tell what the build really saw.
    await writeClaimed(await openShop(shop), feed, state);
  } finally {
    await updateClaimed(shop, state, { building_until: null });
  }
  return true;
}

export async function buildPublishedFeed(shop: Shop, { name }: { name: string }): Promise<void> {
  const feed = findFeed(name);
  const state = feed && (await findPublishedFeed(shop, feed));
  if (feed && state) await buildFeed(shop, feed, state);
}

export const feedsBuildJob = defineJob('feeds.build', buildPublishedFeed, { slow: true });
