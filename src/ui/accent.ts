import { type Rgb, WHITE, contrast, hexOf, rgbOf } from './colors';

const DARK_SURFACE: Rgb = [38, 31, 35];

function darken(color: Rgb): Rgb {
  return color.map((channel) => channel * 0.97);
}

/** Brightens while there is room, which keeps the hue vivid, and only then adds white. */
function lighten(color: Rgb): Rgb {
  if (Math.max(...color) < 246) return color.map((channel) => channel * 1.03 + 1);
  return color.map((channel) => channel + (255 - channel) * 0.03);
}

function stepUntil(start: Rgb, step: (color: Rgb) => Rgb, isDone: (color: Rgb) => boolean): string {
  let color = start;
  while (!isDone(color)) color = step(color);
  return hexOf(color);
}

export interface AccentShades {
  light: string;
  dark: string;
}

let last: { accent: string; shades: AccentShades } | undefined;

/** The owner's colour, darkened or lightened until text in it is readable in each theme. */
export function accentShades(accent: string): AccentShades {
  if (last?.accent !== accent) {
    const color = rgbOf(accent);
    const light = stepUntil(color, darken, (shade) => contrast(shade, WHITE) >= 5.8);
    const dark = stepUntil(color, lighten, (shade) => contrast(shade, DARK_SURFACE) >= 7);
    last = { accent, shades: { light, dark } };
  }
  return last.shades;
}
