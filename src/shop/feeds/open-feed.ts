import { type FileHandle, open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Instant } from '../../common/dates';
import type { Shop } from '../shop';
import { buildFeed } from './build';
import type { Feed } from './definitions';
import { feedFileOf } from './feed-files';
import { findPublishedFeed } from './states';

const POLL_MS = 200;

export interface OpenFeed {
  /** Compressed with gzip. The caller closes it. */
  file: FileHandle;
  checksum: string;
  changedAt: Instant;
}

async function openIfPresent(file: string): Promise<FileHandle | undefined> {
  try {
    return await open(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

/** The last build of a published feed. If there is none, one caller builds and the rest wait. */
export async function openFeed(shop: Shop, feed: Feed): Promise<OpenFeed | undefined> {
  for (;;) {
    const state = await findPublishedFeed(shop, feed);
    if (!state) return undefined;
    const { checksum, changed_at: changedAt } = state;
    const file = checksum && (await openIfPresent(feedFileOf(shop, feed, checksum)));
    if (file) return { file, checksum, changedAt: changedAt ?? 0 };
    if (!(await buildFeed(shop, feed, state))) await sleep(POLL_MS);
  }
}
