/** Feeds can be built again, so they lie beside the shop's files and not among them. */
import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { randomToken } from '../../platform/tokens';
import type { Shop } from '../shop';
import type { Feed } from './definitions';

function folderOf({ env }: Shop, feed: Feed): string {
  return path.join(env.dataDir, 'feeds', feed.name);
}

/** Named by its content, so that an ETag can never be sent with another build's bytes. */
export function feedFileOf(shop: Shop, feed: Feed, checksum: string): string {
  return path.join(folderOf(shop, feed), `${checksum}.xml.gz`);
}

/** Compresses the text into a file as it comes, and returns its checksum. */
export async function writeFeedFile(
  shop: Shop,
  feed: Feed,
  parts: AsyncIterable<string>,
): Promise<string> {
  const hash = createHash('sha1');
  async function* hashed(): AsyncGenerator<Buffer> {
    for await (const part of parts) {
      const bytes = Buffer.from(part);
      hash.update(bytes);
      yield bytes;
    }
  }
  await mkdir(folderOf(shop, feed), { recursive: true });
  const temporary = path.join(folderOf(shop, feed), `${randomToken()}.tmp`);
  try {
    await pipeline(hashed, createGzip(), createWriteStream(temporary, { flush: true }));
    const checksum = hash.digest('hex');
    await rename(temporary, feedFileOf(shop, feed, checksum));
    return checksum;
  } finally {
    await rm(temporary, { force: true });
  }
}

/** Earlier builds and what a crash left. A download under way keeps its open file. */
export async function removeOtherFiles(shop: Shop, feed: Feed, checksum: string): Promise<void> {
  for (const name of await readdir(folderOf(shop, feed))) {
    if (!name.startsWith(checksum))
      await rm(path.join(folderOf(shop, feed), name), { force: true });
  }
}
