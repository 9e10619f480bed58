import type { Picture } from '../../common/images';
import { type Content, readContent } from '../content';
import type { Storage } from '../storage';
import { sha256 } from '../tokens';
import { type Converted, type PictureTask, convertInChild } from './child';
import { type PictureFolder, writePicture } from './sweep';
import { inTurn } from './turns';

const LONGEST_SIDE = 2000;
const ACCEPTED_FORMATS = ['jpeg', 'png', 'gif', 'webp', 'heif'];
const UNALTERED_FORMATS = ['jpeg', 'png', 'webp'];

function convertIncoming(content: Content, task: Omit<PictureTask, 'input'>): Promise<Converted> {
  const input = 'path' in content ? content.path : content;
  return inTurn('incoming', () => convertInChild({ ...task, input }));
}

function nameOf(data: Buffer, extension: string): string {
  return `${sha256(data).slice(0, 20)}.${extension}`;
}

/** Stores the picture upright, at most 2000 px a side, encoded anew and without its metadata. */
export async function storeImage(
  files: Storage,
  content: Content,
  extension: 'webp' | 'jpg' = 'webp',
  longestSide = LONGEST_SIDE,
): Promise<Picture> {
  const { data, width, height } = await convertIncoming(content, {
    accepted: ACCEPTED_FORMATS,
    box: { width: longestSide, height: longestSide },
    output: { format: extension, quality: 90 },
  });
  const file = nameOf(data, extension);
  await writePicture(files, 'images', file, data);
  return { file, width, height };
}

/** Stores the file byte for byte, once it has proved to be a whole picture. */
export async function storeUnalteredImage(
  files: Storage,
  folder: PictureFolder,
  content: Content,
): Promise<Picture> {
  const { original } = await convertIncoming(content, {
    accepted: UNALTERED_FORMATS,
    box: { width: 8 },
    output: { format: 'png' },
  });
  const data = await readContent(content);
  const file = nameOf(data, original.format);
  await writePicture(files, folder, file, data);
  return { file, width: original.width, height: original.height };
}
