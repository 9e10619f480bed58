// Turns a motif's main hue to another colour. Its shading stays, and so do parts of other hues,
// such as the wood of a spool.

const SAME_HUE = 40;
const FADE = 25;

function toHsl(red, green, blue) {
  const high = Math.max(red, green, blue);
  const chroma = high - Math.min(red, green, blue);
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const lightness = (high - chroma / 2) / 255;
  return { hue: ((angle * 180) / Math.PI + 360) % 360, chroma: chroma / 255, lightness };
}

function hueDistance(one, other) {
  return 180 - Math.abs(Math.abs(one - other) - 180);
}

/** The hue that covers most of the motif, with its mean lightness. */
function findMainColor(pixels) {
  const bins = Array.from({ length: 18 }, (_, at) => ({ hue: at * 20 + 10, weight: 0, light: 0 }));
  for (let at = 0; at < pixels.length; at += 4 * 13) {
    const { hue, chroma, lightness } = toHsl(pixels[at], pixels[at + 1], pixels[at + 2]);
    const bin = bins[Math.floor(hue / 20)];
    bin.weight += chroma * pixels[at + 3];
    bin.light += chroma * pixels[at + 3] * lightness;
  }
  const [main] = bins.sort((one, other) => other.weight - one.weight);
  return { hue: main.hue, lightness: main.light / main.weight };
}

/** Takes and returns raw RGBA pixels. */
export function recolor(pixels, hex) {
  const target = Buffer.from(hex.slice(1), 'hex');
  const main = findMainColor(pixels);
  const result = Buffer.from(pixels);
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] === 0) continue;
    const { hue, chroma, lightness } = toHsl(pixels[at], pixels[at + 1], pixels[at + 2]);
    const nearness = 1 - (hueDistance(hue, main.hue) - SAME_HUE) / FADE;
    const share = Math.max(0, Math.min(1, nearness, chroma * 8));
    const shade = (lightness - main.lightness) * 230;
    for (let channel = 0; channel < 3; channel += 1) {
      const painted = Math.max(0, Math.min(255, target[channel] + shade));
      result[at + channel] += share * (painted - pixels[at + channel]);
    }
  }
  return result;
}
