// Draws one picture of the demo from a recipe such as `group yarn:pink scissors`: a layout, then
// motifs of the Fluent Emoji set, each with an optional colour.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import sharp from 'sharp';
import { recolor } from './demo-recolor.js';

const MOTIF_SIDE = 560;
const PASTELS = ['#fde8ef', '#fdf0dc', '#e6f4ea', '#e4effb', '#efe9fb', '#fbeae2', '#e2f4f3'];

// A place is [centre x, centre y, size, turn]: shares of the width and height, and degrees.
// prettier-ignore
const LAYOUTS = {
  single: { size: [800, 800], places: [[0.5, 0.5, 0.66, 0]] },
  close: { size: [800, 800], places: [[0.56, 0.56, 1, -12]] },
  pair: { size: [800, 800], places: [[0.39, 0.43, 0.56, -6], [0.69, 0.67, 0.42, 8]] },
  group: { size: [800, 800], places: [[0.5, 0.35, 0.48, 0], [0.28, 0.68, 0.38, -10], [0.72, 0.68, 0.38, 10]] },
  many: { size: [800, 800], places: [
    [0.5, 0.5, 0.3, 0], [0.34, 0.23, 0.23, -14], [0.67, 0.24, 0.25, 12], [0.81, 0.52, 0.22, -8],
    [0.66, 0.78, 0.24, 16], [0.33, 0.77, 0.25, -18], [0.19, 0.49, 0.22, 9]] },
  wide: { size: [1280, 720], places: [
    [0.5, 0.5, 0.62, 0], [0.23, 0.62, 0.38, -12], [0.77, 0.4, 0.38, 12], [0.17, 0.22, 0.17, 14],
    [0.85, 0.8, 0.18, -14]] },
  phone: { size: [960, 640], places: [[0.5, 0.48, 0.62, 0], [0.2, 0.68, 0.36, -12], [0.81, 0.34, 0.36, 12]] },
};

let iconSet;
const drawnMotifs = new Map();

function svgOf(name) {
  const file = createRequire(import.meta.url).resolve('@iconify-json/fluent-emoji/icons.json');
  iconSet ??= JSON.parse(readFileSync(file, 'utf8'));
  const icon = iconSet.icons[name];
  if (!icon) throw new Error(`The demo asks for the motif "${name}", which does not exist`);
  const size = `width="${MOTIF_SIDE}" height="${MOTIF_SIDE}" viewBox="0 0 32 32"`;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${icon.body}</svg>`);
}

function motifPixels(name) {
  if (!drawnMotifs.has(name)) drawnMotifs.set(name, sharp(svgOf(name)).raw().toBuffer());
  return drawnMotifs.get(name);
}

/** The motif at its place, cut to what lies on the canvas. */
async function placeMotif(pixels, [x, y, share, turn], [width, height]) {
  const { data, info } = await sharp(pixels, {
    raw: { width: MOTIF_SIDE, height: MOTIF_SIDE, channels: 4 },
  })
    .resize(Math.round(share * height))
    .rotate(turn, { background: '#0000' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const left = Math.round(x * width - info.width / 2);
  const top = Math.round(y * height - info.height / 2);
  const cut = { left: Math.max(0, -left), top: Math.max(0, -top) };
  cut.width = Math.min(info.width, width - left) - cut.left;
  cut.height = Math.min(info.height, height - top) - cut.top;
  return {
    input: await sharp(data, { raw: info }).extract(cut).raw().toBuffer(),
    raw: { width: cut.width, height: cut.height, channels: 4 },
    left: left + cut.left,
    top: top + cut.top,
  };
}

function backdrop(recipe, [width, height]) {
  const letterSum = [...recipe].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="${PASTELS[letterSum % PASTELS.length]}"/>
    <circle cx="50%" cy="50%" r="${height * 0.42}" fill="#fff" opacity=".45"/></svg>`);
}

/** `colors` maps the names in a recipe to hex values. Returns raw pixels and their `info`. */
export async function drawPicture(recipe, colors) {
  const words = recipe.split(' ');
  const layout = LAYOUTS[words[0] in LAYOUTS ? words.shift() : 'single'];
  const motifs = await Promise.all(
    words.map(async (word) => {
      const [name, color] = word.split(':');
      const pixels = await motifPixels(name);
      return color ? recolor(pixels, colors[color]) : pixels;
    }),
  );
  const layers = await Promise.all(
    layout.places.map((place, at) => placeMotif(motifs[at % motifs.length], place, layout.size)),
  );
  return sharp(backdrop(recipe, layout.size))
    .composite(layers)
    .raw()
    .toBuffer({ resolveWithObject: true });
}
