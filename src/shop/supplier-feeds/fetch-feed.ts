import { MINUTE } from '../../common/dates';
import type { Phrase } from '../../common/phrases';
import { Refusal } from '../../common/refusal';
import type { Source } from '../../formats/source';
import { DownloadFailure, downloadPublic, isPublicAddress } from '../../providers/public-web';
import { withScratchSource } from '../imports';
import type { Shop } from '../shop';
import type { SupplierFeed } from './types';

const MOST_MEGABYTES = 200;
const MOST_MINUTES = 5;

function download({ env }: Shop, feed: SupplierFeed): AsyncGenerator<Buffer> {
  const credentials = Buffer.from(`${feed.username}:${feed.password}`).toString('base64');
  return downloadPublic(feed.address, {
    maxBytes: MOST_MEGABYTES * 1_000_000,
    timeoutMs: MOST_MINUTES * MINUTE,
    maxRedirects: 5,
    isAllowed: (address) => isPublicAddress(address) || env.privateFeedAddresses.includes(address),
    headers: { 'accept-encoding': 'gzip' },
    authorization: feed.username ? `Basic ${credentials}` : undefined,
  });
}

/** Never with the address, which may hold a key. Undefined for a fault of the shop's own. */
export function describeFailure(error: unknown): Phrase | undefined {
  if (error instanceof Refusal)
    return typeof error.phrase === 'string' ? { key: error.phrase } : error.phrase;
  if (!(error instanceof DownloadFailure)) return undefined;
  const { reason = 'noConnection' } = error;
  const ofStatus = reason === 401 || reason === 403 ? 'denied' : 'status';
  return {
    key: `admin-supplier-feeds.failure.${typeof reason === 'number' ? ofStatus : reason}`,
    values: { status: reason, megabytes: MOST_MEGABYTES, minutes: MOST_MINUTES },
  };
}

export function withFeedSource<Result>(
  shop: Shop,
  feed: SupplierFeed,
  read: (source: Source) => Promise<Result>,
): Promise<Result> {
  return withScratchSource(shop, download(shop, feed), read);
}

/** Reads only the first bytes. Tells what is wrong, if anything. */
export async function tryFeedAddress(shop: Shop, feed: SupplierFeed): Promise<Phrase | undefined> {
  const parts = download(shop, feed);
  try {
    await parts.next();
    await parts.return(undefined);
    return undefined;
  } catch (error) {
    const failure = describeFailure(error);
    if (!failure) throw error;
    return failure;
  }
}
