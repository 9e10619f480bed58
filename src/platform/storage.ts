import { mkdir, open, readFile, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { randomToken } from './tokens';

/** Files by key, such as `images/ab12.webp`. Nothing here is public until a route serves it. */
export interface Storage {
  read(key: string): Promise<Buffer | undefined>;
  write(key: string, content: Buffer): Promise<void>;
  remove(key: string): Promise<void>;
}

export function diskStorage(dataDir: string): Storage {
  function locate(key: string): string {
    if (!/^[\w-]+(\/[\w-][\w.-]*)+$/.test(key)) throw new Error('Not a storage key');
    return path.join(dataDir, 'files', key);
  }

  return {
    async read(key) {
      try {
        return await readFile(locate(key));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
        throw error;
      }
    },

    async write(key, content) {
      const target = locate(key);
      await mkdir(path.dirname(target), { recursive: true });
      // Written aside and renamed, so that a reader or a crash never meets half a file.
      const temporary = `${target}.${randomToken()}.tmp`;
      const file = await open(temporary, 'w');
      try {
        await file.writeFile(content);
        await file.sync();
        await rename(temporary, target);
      } finally {
        await file.close();
        await rm(temporary, { force: true });
      }
    },

    async remove(key) {
      await rm(locate(key), { force: true });
    },
  };
}
