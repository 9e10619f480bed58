import type { Sharp } from 'sharp';
import type { ImageWidth, Picture } from '../common/images';
import type { Storage } from './storage';
import { sha256 } from './tokens';

const LONGEST_SIDE = 2000;
const MOST_PIXELS = 50_000_000;
const ACCEPTED_FORMATS = ['jpeg', 'png', 'gif', 'webp', 'heif'];
const FILE_NAME = /^[0-9a-f]{20}\.(webp|jpg)$/;

/** The content is no picture of an accepted format, is damaged, or has too many pixels. */
export class UnreadableImage extends Error {}

/** Loaded on first use: a shop that only serves stored pictures never pays for the library. */
export async function openImage(content: Buffer): Promise<Sharp> {
  const sharp = (await import('sharp')).default;
  sharp.cache(false);
  sharp.concurrency(1);
  return sharp(content, { limitInputPixels: MOST_PIXELS });
}

function encode(image: Sharp, file: string, quality: number): Sharp {
  if (file.endsWith('webp')) return image.webp({ quality });
  return image.flatten({ background: 'white' }).jpeg({ quality });
}

/** Stores the picture upright, at most 2000 px a side, encoded anew and without its metadata. */
export async function storeImage(
  files: Storage,
  content: Buffer,
  extension: 'webp' | 'jpg' = 'webp',
): Promise<Picture> {
  const { data, info } = await openImage(content)
    .then(async (image) => {
      const { format } = await image.metadata();
      if (!ACCEPTED_FORMATS.includes(format)) throw new Error(`${format} is not accepted`);
      image
        .rotate()
        .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true });
      return encode(image, extension, 90).toBuffer({ resolveWithObject: true });
    })
    .catch((cause: unknown) => {
      throw new UnreadableImage('The file is not a readable picture', { cause });
    });
  const file = `${sha256(data).slice(0, 20)}.${extension}`;
  await files.write(`images/${file}`, data);
  return { file, width: info.width, height: info.height };
}

async function makeSize(files: Storage, file: string, width: number): Promise<Buffer | undefined> {
  const original = await files.read(`images/${file}`);
  if (!original) return undefined;
  const image = (await openImage(original)).resize({ width, withoutEnlargement: true });
  const sized = await encode(image, file, 76).toBuffer();
  await files.write(`image-sizes/${width}/${file}`, sized);
  return sized;
}

let lastResize: Promise<unknown> = Promise.resolve();

/** The picture at one of the responsive widths, made on the first request and kept. */
export async function readImage(
  files: Storage,
  file: string,
  width: ImageWidth,
): Promise<Buffer | undefined> {
  if (!FILE_NAME.test(file)) return undefined;
  const readKept = (): Promise<Buffer | undefined> => files.read(`image-sizes/${width}/${file}`);
  const kept = await readKept();
  if (kept) return kept;
  // One resize at a time bounds the memory and leaves a core to the pages.
  const resize = lastResize.then(async () => (await readKept()) ?? makeSize(files, file, width));
  lastResize = resize.catch(() => undefined);
  return resize;
}
