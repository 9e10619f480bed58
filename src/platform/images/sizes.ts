import path from 'node:path';
import type { ImageWidth } from '../../common/images';
import type { Storage } from '../storage';
import { convertInChild } from './child';
import { inTurn } from './turns';

const FILE_NAME = /^[0-9a-f]{20}\.(webp|jpg)$/;

/** The picture at one of the responsive widths, made on the first request and kept. */
export async function readImage(
  files: Storage,
  file: string,
  width: ImageWidth,
  otherFormat?: 'png',
): Promise<Buffer | undefined> {
  if (!FILE_NAME.test(file)) return undefined;
  const { name, ext } = path.parse(file);
  const format = otherFormat ?? ext.slice(1);
  const key = `image-sizes/${width}/${name}.${format}`;

  async function makeSize(): Promise<Buffer | undefined> {
    const input = await files.read(`images/${file}`);
    if (!input) return undefined;
    const task = { input, accepted: ['webp', 'jpeg'], box: { width } };
    const { data } = await convertInChild({ ...task, output: { format, quality: 76 } });
    await files.write(key, data);
    return data;
  }

  const kept = await files.read(key);
  return kept ?? inTurn('shown', async () => (await files.read(key)) ?? makeSize());
}

/** A PNG of one of the shop's own drawings. An uploaded SVG is never drawn. */
export async function drawSvg(input: Buffer, width: number): Promise<Buffer> {
  const task = { input, accepted: ['svg'], box: { width }, output: { format: 'png' } };
  return (await inTurn('shown', () => convertInChild(task))).data;
}
