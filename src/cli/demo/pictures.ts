import { readFile } from 'node:fs/promises';
import type { Picture } from '../../common/images';
import { packageFile } from '../../platform/package-root';
import type { Storage } from '../../platform/storage';

interface PictureIndex {
  folders: string[];
  pictures: Record<string, Picture>;
}

function readBuilt(file: string): Promise<Buffer> {
  return readFile(packageFile('dist/demo', file));
}

/** Copies the pictures that the build has encoded into storage, and returns them by recipe. */
export async function installPictures(files: Storage): Promise<Map<string, Picture>> {
  const index = JSON.parse(String(await readBuilt('pictures.json'))) as PictureIndex;
  const waiting = Object.values(index.pictures).flatMap(({ file }) =>
    index.folders.map((folder) => `${folder}/${file}`),
  );
  while (waiting.length > 0) {
    const batch = waiting.splice(0, 32);
    await Promise.all(batch.map(async (key) => files.write(key, await readBuilt(key))));
  }
  return new Map(Object.entries(index.pictures));
}
