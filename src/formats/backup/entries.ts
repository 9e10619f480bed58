import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { OperatorError } from '../../common/refusal';
import type { Entry } from './layout';

const LARGEST_ENTRY = 1_000_000_000;

export function damaged(file: string, cause: string): OperatorError {
  return new OperatorError(`${file} is damaged: ${cause}.`);
}

export function cutShort(file: string): OperatorError {
  return new OperatorError(`${file} is truncated: its end is missing. Copy it again.`);
}

export function notBackup(file: string): OperatorError {
  return new OperatorError(`${file} is not a Jarmok backup, or its beginning is damaged.`);
}

export async function isGzipped(file: string): Promise<boolean> {
  return (await buffer(createReadStream(file, { end: 1 }))).toString('hex') === '1f8b';
}

function explain(file: string, error: NodeJS.ErrnoException, hasBegun: boolean): Error {
  if (error instanceof OperatorError) return error;
  if (error.code === 'ENOENT') return new OperatorError(`There is no file ${file}.`);
  if (error.code === 'EISDIR') return new OperatorError(`${file} is a folder, not a backup.`);
  if (error.syscall) return error;
  if (error.code === 'Z_BUF_ERROR') return cutShort(file);
  if (!hasBegun) return notBackup(file);
  return /unexpected end/i.test(error.message) ? cutShort(file) : damaged(file, error.message);
}

/** The files of a tar archive, one in memory at a time. Some browsers unzip what they download. */
export async function* readEntries(file: string): AsyncGenerator<Entry> {
  const tar = (await import('tar-stream')).extract();
  const stop = (error: Error): void => void tar.destroy(error);
  let source;
  let hasBegun = false;
  try {
    const gunzip = (await isGzipped(file)) && createGunzip({ chunkSize: 64 * 1024 });
    source = createReadStream(file).on('error', stop);
    (gunzip ? source.pipe(gunzip).on('error', stop) : source).pipe(tar);
    for await (const entry of tar) {
      const { name, type, size = 0 } = entry.header;
      if (type !== 'file' || size > LARGEST_ENTRY) throw new Error(`${name} does not belong in it`);
      const content = await buffer(entry);
      hasBegun = true;
      yield { name, content };
    }
  } catch (error) {
    throw explain(file, error as Error, hasBegun);
  } finally {
    source?.destroy();
  }
}
