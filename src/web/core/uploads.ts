/** Posted files wait on the disk, so that any number of them at once take no memory. */
import { createHash } from 'node:crypto';
import { appendFile, mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import type { StorageEngine } from 'multer';
import type { Environment } from '../../platform/environment';
import { scratchFolder } from '../../platform/scratch';
import { randomToken } from '../../platform/tokens';

export interface Received {
  path?: string;
  size: number;
  digest: string;
}

export interface UploadFolder extends StorageEngine {
  /** Why a file could not be written. The rest of its form is still read, so nothing typed is lost. */
  failure?: Error;
  /** Of files past the limit. Multer's own limit would stop there, and lose the fields after it. */
  droppedBytes: number;
  receive(stream: Readable): Promise<Received>;
  discard(): Promise<void>;
}

async function makeFolder(env: Environment): Promise<string> {
  await mkdir(scratchFolder(env), { recursive: true });
  return mkdtemp(path.join(scratchFolder(env), 'upload-'));
}

/** For one request. The folder is made when its first file comes. */
export function openUploadFolder(env: Environment, maxBytes: number): UploadFolder {
  let folder: Promise<string> | undefined;

  async function append(name: string, chunk: Buffer | string): Promise<string | undefined> {
    if (uploads.failure) return undefined;
    try {
      const file = path.join(await (folder ??= makeFolder(env)), name);
      await appendFile(file, chunk, { mode: 0o600 });
      return file;
    } catch (error) {
      uploads.failure = error as Error;
      return undefined;
    }
  }

  async function receive(stream: Readable): Promise<Received> {
    const name = randomToken();
    const hash = createHash('sha256');
    let size = 0;
    let dropped = 0;
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      size += chunk.length;
      hash.update(chunk);
      if (size <= maxBytes) await append(name, chunk);
      else {
        uploads.droppedBytes += size - dropped;
        dropped = size;
      }
    }
    // An empty file has had no chunk to make it.
    return { path: await append(name, ''), size, digest: hash.digest('hex') };
  }

  const uploads: UploadFolder = {
    droppedBytes: 0,
    receive,
    _handleFile(_request, file, done) {
      receive(file.stream).then((received) => done(null, received), done);
    },
    _removeFile: (_request, _file, done) => done(null),
    async discard() {
      const made = await folder?.catch(() => undefined);
      if (made) await rm(made, { recursive: true, force: true, maxRetries: 2 });
    },
  };
  return uploads;
}
