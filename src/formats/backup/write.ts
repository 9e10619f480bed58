import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Pack } from 'tar-stream';
import {
  CHECKSUMS,
  type Entry,
  type FilePart,
  MANIFEST,
  type Manifest,
  type RowsPart,
  SHARED_LIST,
  SHARING_FORMAT,
  type SharedFile,
  WHOLE_FORMAT,
  checksumLine,
} from './layout';
import { type ArchiveHead, readWholeEntries } from './read';

/** A gigabyte flushed at once would hold up the commits of a shop on the same disk. */
const SYNC_EVERY_BYTES = 8_000_000;

export interface ArchiveContent {
  manifest: Omit<Manifest, 'format'>;
  rows: AsyncIterable<RowsPart>;
  /** To be put into the archive. */
  files?: AsyncIterable<FilePart>;
  /** Lying beside the archive already. */
  shared?: SharedFile[];
}

function manifestEntry(manifest: Manifest): Entry {
  return { name: MANIFEST, content: Buffer.from(JSON.stringify(manifest, null, 2)) };
}

async function* toEntries(content: ArchiveContent): AsyncGenerator<Entry> {
  const { manifest, rows, files = [], shared = [] } = content;
  const isWhole = shared.length === 0;
  yield manifestEntry({ format: isWhole ? WHOLE_FORMAT : SHARING_FORMAT, ...manifest });
  if (!isWhole) yield { name: SHARED_LIST, content: Buffer.from(JSON.stringify(shared)) };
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

async function fill(tar: Pack, entries: AsyncIterable<Entry>): Promise<void> {
  const checksums: string[] = [];
  for await (const entry of entries) {
    checksums.push(checksumLine(entry));
    await addEntry(tar, entry);
  }
  await addEntry(tar, { name: CHECKSUMS, content: Buffer.from(checksums.join('')) });
  tar.finalize();
}

async function* pack(entries: AsyncIterable<Entry>): AsyncGenerator<Buffer> {
  const tar = (await import('tar-stream')).pack();
  const gzip = createGzip({ level: 3, chunkSize: 128 * 1024 });
  const filling = fill(tar, entries).catch((error: Error) => tar.destroy(error));
  const zipping = pipeline(tar, gzip);
  try {
    // A failure ends the zipped stream too, and is thrown from there.
    zipping.catch(() => undefined);
    yield* gzip;
  } finally {
    // The caller closes the sources next, so nothing may still be reading them.
    tar.destroy();
    await filling;
  }
}

/** Streams the content into a new file that only its owner may read, and syncs it. */
export async function writeArchive(file: string, content: ArchiveContent): Promise<void> {
  const handle = await open(file, 'wx', 0o600);
  try {
    let unsynced = 0;
    for await (const chunk of pack(toEntries(content))) {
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

/** An archive and its shared files as one whole archive. Damage breaks the stream off. */
export function streamWholeArchive(file: string, head: ArchiveHead): Readable {
  async function* entries(): AsyncGenerator<Entry> {
    yield manifestEntry({ ...head.manifest, format: WHOLE_FORMAT });
    yield* readWholeEntries(file, head);
  }
  return Readable.from(pack(entries()), { objectMode: false });
}
