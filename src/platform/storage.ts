import { mkdir, readFile, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { outageOf } from './outages';
import { randomToken } from './tokens';

export interface StoredFile {
  key: string;
  bytes: number;
}

/** Files by key, such as `images/ab12.webp`. Nothing here is public until a route serves it. */
export interface Storage {
  read(key: string): Promise<Buffer | undefined>;
  write(key: string, content: Buffer): Promise<void>;
  remove(key: string): Promise<void>;
  /** The files in a folder such as `images`, at any depth and in no set order; or all files. */
  list(folder?: string): AsyncIterable<StoredFile>;
}

/** Uploads of forms that are yet to be saved. */
export const HELD_FOLDER = 'held';

export function isStorageKey(key: string): boolean {
  return /^[\w-]+(\/[\w-][\w.-]*)+$/.test(key);
}

export function checkedKey(key: string): string {
  if (!isStorageKey(key)) throw new Error('Not a storage key');
  return key;
}

/** Resized pictures are made again when they are missed. */
export function isDerived(key: string): boolean {
  return /(^|\/)image-sizes\//.test(key);
}

/** One folder of a storage as a storage of its own. */
export function folderIn(files: Storage, base: string): Storage {
  return {
    read: (key) => files.read(`${base}/${key}`),
    write: (key, content) => files.write(`${base}/${key}`, content),
    remove: (key) => files.remove(`${base}/${key}`),
    async *list(folder) {
      for await (const { key, bytes } of files.list(folder ? `${base}/${folder}` : base)) {
        yield { key: key.slice(base.length + 1), bytes };
      }
    },
  };
}

/** For `catch`: a file that is not there gives nothing, and any other failure is thrown on. */
export function ignoreMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
}

const HALF_WRITTEN = /\.[\w-]{16,}\.tmp$/;

async function* walk(root: string, folder: string): AsyncGenerator<StoredFile> {
  for (const name of (await readdir(path.join(root, folder)).catch(ignoreMissing)) ?? []) {
    const key = path.posix.join(folder, name);
    const found = await stat(path.join(root, key)).catch(ignoreMissing);
    if (found?.isDirectory()) yield* walk(root, key);
    else if (found && isStorageKey(key) && !HALF_WRITTEN.test(key))
      yield { key, bytes: found.size };
  }
}

/** Written aside and renamed, so that a reader or a crash never meets half a file. */
export async function writeWhole(target: string, content: Buffer): Promise<void> {
  await mkdir(path.dirname(target), { recursive: true, mode: 0o700 });
  const temporary = `${target}.${randomToken()}.tmp`;
  try {
    await writeFile(temporary, content, { flush: true, mode: 0o600 });
    await rename(temporary, target);
  } finally {
    await rm(temporary, { force: true });
  }
}

export function diskStorage(dataDir: string): Storage {
  const root = path.join(dataDir, 'files');
  const locate = (key: string): string => path.join(root, checkedKey(key));

  return {
    read: async (key) => readFile(locate(key)).catch(ignoreMissing),

    list: (folder = '') => walk(root, folder),

    async write(key, content) {
      await writeWhole(locate(key), content).catch((error: unknown) => {
        // A resized picture is shown all the same, and made again next time.
        if (!isDerived(key) || outageOf(error) !== 'disk') throw error;
      });
    },

    async remove(key) {
      await rm(locate(key), { force: true });
    },
  };
}
