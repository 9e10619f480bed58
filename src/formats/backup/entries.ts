import { createGunzip } from 'node:zlib';
import { OperatorError } from '../../common/refusal';
import type { Entry } from './layout';
import { type Archive, sourceOf } from './source';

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

function explain(file: string, error: NodeJS.ErrnoException, hasBegun: boolean): Error {
  if (error instanceof OperatorError) return error;
  if (error.code === 'ENOENT') return new OperatorError(`There is no file ${file}.`);
  if (error.code === 'EISDIR') return new OperatorError(`${file} is a folder, not a backup.`);
  if (error.syscall) return error;
  if (error.code === 'Z_BUF_ERROR') return cutShort(file);
  if (!hasBegun) return notBackup(file);
  return /unexpected end/i.test(error.message) ? cutShort(file) : damaged(file, error.message);
}

/** The files of a tar archive, one in memory at a time. */
export async function* readEntries(archive: Archive): AsyncGenerator<Entry> {
  const source = sourceOf(archive);
  const tar = (await import('tar-stream')).extract();
  const stop = (error: Error): void => void tar.destroy(error);
  let bytes;
  let hasBegun = false;
  try {
    const gunzip = (await source.isGzipped()) && createGunzip({ chunkSize: 64 * 1024 });
    bytes = source.open().on('error', stop);
    (gunzip ? bytes.pipe(gunzip).on('error', stop) : bytes).pipe(tar);
    for await (const entry of tar) {
      const { name, type, size = 0 } = entry.header;
      if (type !== 'file' || size > LARGEST_ENTRY) throw new Error(`${name} does not belong in it`);
      const parts: Buffer[] = [];
      for await (const part of entry) parts.push(part as Buffer);
      hasBegun = true;
      yield { name, content: Buffer.concat(parts) };
    }
  } catch (error) {
    throw explain(source.name, error as Error, hasBegun);
  } finally {
    bytes?.destroy();
  }
}
