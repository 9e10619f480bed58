// Puts the demo's pictures into dist/demo, laid out as the shop's file storage keeps them.
// A picture is drawn once, and then comes from a cache keyed by all that it depends on.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { drawPicture } from './demo-drawing.js';

const CACHE = 'node_modules/.cache/jarmok-demo';
const OUTPUT = 'dist/demo';
const INPUTS = [
  'scripts/demo-drawing.js',
  'scripts/demo-recolor.js',
  'node_modules/@iconify-json/fluent-emoji/package.json',
];
/** The widths of a product card. The shop makes the others on their first request. */
const FOLDERS = { images: undefined, 'image-sizes/320': 320, 'image-sizes/480': 480 };

function hash(content) {
  return createHash('sha256').update(content).digest('hex').slice(0, 20);
}

/** Written aside and renamed, so that an interrupted or parallel build leaves no half file. */
async function writeWhole(file, content) {
  const temporary = `${file}.${randomUUID()}`;
  await writeFile(temporary, content);
  await rename(temporary, file);
}

async function drawIntoCache(entry, recipe, colors) {
  const { data, info } = await drawPicture(recipe, colors);
  const picture = { width: info.width, height: info.height };
  for (const width of Object.values(FOLDERS)) {
    const encoded = await sharp(data, { raw: info })
      .removeAlpha()
      .resize({ width })
      .webp({ quality: width ? 76 : 88, effort: 2 })
      .toBuffer();
    picture.file ??= `${hash(encoded)}.webp`;
    await writeWhole(`${entry}-${width ?? 'full'}.webp`, encoded);
  }
  await writeWhole(`${entry}.json`, JSON.stringify(picture));
}

async function providePicture(recipe, colors, version) {
  const painted = recipe.replace(/:(\w+)/g, (_, name) => colors[name]);
  const entry = path.join(CACHE, hash(version + recipe + painted));
  if (!existsSync(`${entry}.json`)) await drawIntoCache(entry, recipe, colors);
  const picture = JSON.parse(await readFile(`${entry}.json`, 'utf8'));
  for (const [folder, width] of Object.entries(FOLDERS)) {
    await copyFile(`${entry}-${width ?? 'full'}.webp`, path.join(OUTPUT, folder, picture.file));
  }
  return picture;
}

export async function buildDemoPictures() {
  const { runnerImport } = await import('vite');
  const { module: wanted } = await runnerImport('./src/cli/demo/contents/recipes.ts');
  const version = hash(Buffer.concat(await Promise.all(INPUTS.map((file) => readFile(file)))));
  await rm(OUTPUT, { recursive: true, force: true });
  await mkdir(CACHE, { recursive: true });
  for (const folder of Object.keys(FOLDERS))
    await mkdir(path.join(OUTPUT, folder), { recursive: true });

  const pictures = {};
  const waiting = [...new Set(wanted.RECIPES)];
  async function work() {
    for (let recipe; (recipe = waiting.pop());)
      pictures[recipe] = await providePicture(recipe, wanted.PAINTS, version);
  }
  await Promise.all(Array.from({ length: Math.min(4, availableParallelism()) }, work));
  const index = { folders: Object.keys(FOLDERS), pictures };
  await writeFile(path.join(OUTPUT, 'pictures.json'), JSON.stringify(index));
  await copyFile('scripts/demo-pictures-notice.txt', path.join(OUTPUT, 'NOTICE.txt'));
}
