/**
 * A picture is stored before anything names it, and a refused form names its pictures only in the
 * browser. So an unnamed picture is first marked, and goes when later sweeps find it so too.
 */
import path from 'node:path';
import { DAY, type Instant } from '../../common/dates';
import type { Platform } from '../platform';
import type { Storage } from '../storage';
import { findNamedPictures, fingerprintOf } from './named';

const FOLDERS = ['images', 'guarantee'] as const;
export type PictureFolder = (typeof FOLDERS)[number];

const SIZES = 'image-sizes';
const PICTURE_FILE = /^[0-9a-f]{20}\.\w+$/;

/** Each a day after the other. With only two, a leap of the clock would cut the grace to nothing. */
const SIGHTINGS_BEFORE_DELETION = 3;

interface Mark {
  sightings: number;
  seenAt: Instant;
}

/** Among the sizes, which no backup holds, so a restored shop's pictures get their grace anew. */
function markKey(file: string): string {
  return `${SIZES}/unused/${file}`;
}

/** A picture that is stored again is fresh again. */
export async function writePicture(
  files: Storage,
  folder: PictureFolder,
  file: string,
  content: Buffer,
): Promise<void> {
  await files.remove(markKey(file));
  await files.write(`${folder}/${file}`, content);
}

/** Tells how many times the picture has been seen unused. */
async function noteSighting({ files, clock }: Platform, file: string): Promise<number> {
  const now = clock.now();
  const stored = await files.read(markKey(file));
  const last = stored && (JSON.parse(String(stored)) as Mark);
  const counted = last && last.seenAt <= now ? last : undefined;
  if (counted && now - counted.seenAt < DAY) return counted.sightings;
  const mark: Mark = { sightings: (counted?.sightings ?? 0) + 1, seenAt: now };
  if (mark.sightings < SIGHTINGS_BEFORE_DELETION)
    await files.write(markKey(file), Buffer.from(JSON.stringify(mark)));
  return mark.sightings;
}

/** False if it was stored again just then, which its missing mark shows: it is then put back. */
async function removePicture(files: Storage, key: string): Promise<boolean> {
  const content = await files.read(key);
  await files.remove(key);
  if (!content || (await files.read(markKey(path.basename(key))))) return true;
  await files.write(key, content);
  return false;
}

async function* listPictures(files: Storage, folder: string): AsyncGenerator<[string, string]> {
  for await (const { key } of files.list(folder)) {
    const file = path.basename(key);
    if (PICTURE_FILE.test(file)) yield [key, file];
  }
}

/** Deletes the pictures that nothing has named for two days, with their sizes. */
export async function sweepPictures(platform: Platform): Promise<void> {
  const { files } = platform;
  const named = await findNamedPictures(platform);
  const spared = new Set<number>();
  for (const folder of FOLDERS) {
    for await (const [key, file] of listPictures(files, folder)) {
      if (named.has(fingerprintOf(file))) continue;
      const isDue = (await noteSighting(platform, file)) >= SIGHTINGS_BEFORE_DELETION;
      if (!isDue || !(await removePicture(files, key))) spared.add(fingerprintOf(file));
    }
  }
  for await (const [key, file] of listPictures(files, SIZES)) {
    const fingerprint = fingerprintOf(file);
    const isSizeInUse = named.has(fingerprint) && key !== markKey(file);
    if (!isSizeInUse && !spared.has(fingerprint)) await files.remove(key);
  }
}
