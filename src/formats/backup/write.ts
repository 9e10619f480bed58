import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Pack } from 'tar-stream';
import {
  CHECKSUMS,
  type Entry,
  FORMAT,
  type FilePart,
  MANIFEST,
  type Manifest,
  type RowsPart,
  checksumLine,
} from './layout';

/** A gigabyte flushed at once would hold up the commits of a shop on the same disk. */
const SYNC_EVERY_BYTES = 8_000_000;

export interface ArchiveContent {
  manifest: Omit<Manifest, 'format'>;
  rows: AsyncIterable<RowsPart>;
  files: AsyncIterable<FilePart>;
}

async function* toEntries({ manifest, rows, files }: ArchiveContent): AsyncGenerator<Entry> {
  yield {
    name: MANIFEST,
    content: Buffer.from(JSON.stringify({ format: FORMAT, ...manifest }, null, 2)),
  };
  let number = 0;
  for await (const part of rows) {
    const name = `tables/${part.table}/${String(++number).padStart(6, '0')}.jsonl`;
    yield {
      name,
      content: Buffer.from(part.rows.map((row) => `${JSON.stringify(row)}\n`).join('')),
    };
  }
  for await (const { key, content } of files) yield { name: `files/${key}`, content };
}

function addEntry(tar: Pack, { name, content }: Entry): Promise<void> {
  return new Promise((resolve, reject) => {
    tar
      .entry({ name, mode: 0o600 }, content, (error) => (error ? reject(error) : resolve()))
      .on('error', reject);
  });
}

async function fill(tar: Pack, content: ArchiveContent): Promise<void> {
  const checksums: string[] = [];
  for await (const entry of toEntries(content)) {
    checksums.push(checksumLine(entry));
    await addEntry(tar, entry);
  }
  await addEntry(tar, { name: CHECKSUMS, content: Buffer.from(checksums.join('')) });
  tar.finalize();
}

async function save(file: string, chunks: AsyncIterable<Buffer>): Promise<void> {
  const handle = await open(file, 'wx', 0o600);
  try {
    let unsynced = 0;
    for await (const chunk of chunks) {
      await handle.appendFile(chunk);
      unsynced += chunk.length;
      if (unsynced < SYNC_EVERY_BYTES) continue;
      await handle.datasync();
      unsynced = 0;
    }
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Streams the content into a new file that only its owner may read, and syncs it. */
export async function writeArchive(file: string, content: ArchiveContent): Promise<void> {
  const tar = (await import('tar-stream')).pack();
  const gzip = createGzip({ level: 3, chunkSize: 128 * 1024 });
  const filling = fill(tar, content).catch((error: Error) => tar.destroy(error));
  try {
    await pipeline(tar, gzip, (chunks) => save(file, chunks));
  } finally {
    // The caller closes the sources next, so nothing may still be reading them.
    tar.destroy();
    await filling;
  }
}
