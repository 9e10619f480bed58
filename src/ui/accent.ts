type Rgb = number[];

const WHITE: Rgb = [255, 255, 255];
const DARK_SURFACE: Rgb = [38, 31, 35];

function luminance(color: Rgb): number {
  const [red = 0, green = 0, blue = 0] = color
    .map((channel) => channel / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a: Rgb, b: Rgb): number {
  const [first, second] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(first, second) / Math.min(first, second);
}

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
  return `#${color.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

export interface AccentShades {
  light: string;
  dark: string;
}

let last: { accent: string; shades: AccentShades } | undefined;

/** The owner's colour, darkened or lightened until text in it is readable in each theme. */
export function accentShades(accent: string): AccentShades {
  if (last?.accent !== accent) {
    const color = [1, 3, 5].map((start) => parseInt(accent.slice(start, start + 2), 16));
    const light = stepUntil(color, darken, (shade) => contrast(shade, WHITE) >= 5.8);
    const dark = stepUntil(color, lighten, (shade) => contrast(shade, DARK_SURFACE) >= 7);
    last = { accent, shades: { light, dark } };
  }
  return last.shades;
}
