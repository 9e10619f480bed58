/** Turns any three colours into the design system's tokens, with text readable on every ground. */
import type { Design } from '../common/looks';
import { BLACK, type Rgb, WHITE, contrast, hexOf, luminance, mix, rgbOf } from './colors';

/** Custom properties, without their dashes. */
export type Tokens = Record<string, string>;

export interface Palette {
  page: Tokens;
  /** Inside the header and the footer. */
  band: Tokens;
}

/** WCAG's AA asks for 4.5 and 3. The rest is room for the tints of badges and chosen rows. */
const TEXT = 5.6;
const OUTLINE = 3.1;
/** A ground leaves this much to its plainest text, so that coloured text fits in between. */
const GROUND = 8;

const PALEST_BAND_AT_NIGHT = 0.8;
const DARKEST_PAPER = 0.8;

const TONES = {
  success: ['#176b3c', '#7ed8a2'],
  warning: ['#854d00', '#f2c16b'],
  danger: ['#b3201b', '#ffa39b'],
  info: ['#1c5a96', '#96c6f5'],
} as const;

function moveUntil(color: Rgb, goal: Rgb, isDone: (color: Rgb) => boolean): Rgb {
  for (let percent = 0; percent < 100; percent++) {
    const moved = mix(color, goal, percent / 100);
    if (isDone(moved)) return moved;
  }
  return goal;
}

function opposite(ground: Rgb): Rgb {
  return contrast(ground, WHITE) > contrast(ground, BLACK) ? WHITE : BLACK;
}

function readableOn(ground: Rgb, color: Rgb, least: number): Rgb {
  return moveUntil(color, opposite(ground), (moved) => contrast(moved, ground) >= least);
}

function asGround(color: Rgb, least: number): Rgb {
  const text = opposite(color);
  return moveUntil(color, opposite(text), (moved) => contrast(moved, text) >= least);
}

/** Black on a dark ground would only get as far as grey, so it becomes the text's own colour. */
function accentOn(ground: Rgb, accent: Rgb, text: Rgb): Rgb {
  const isGrey = Math.max(...accent) - Math.min(...accent) < 16;
  if (isGrey && contrast(accent, ground) < 2) return text;
  return readableOn(ground, accent, opposite(ground) === WHITE ? TEXT + 1 : TEXT);
}

function tokensOn(page: Rgb, surface: Rgb, design: Design): Tokens {
  const isDark = opposite(page) === WHITE;
  const ink = isDark ? mix(WHITE, page, 0.05) : rgbOf(design.ink);
  // Of the three grounds it lies nearest to the text, so what reads on it reads on all.
  const sunken = isDark ? mix(surface, ink, 0.055) : mix(page, ink, 0.04);
  const text = readableOn(sunken, ink, 7);
  const picked = rgbOf((isDark && design.accentOnDark) || design.accent);
  const accent = accentOn(sunken, picked, text);
  const fill = asGround(picked, TEXT);
  const isFillLost = contrast(fill, surface) < 1.3;
  const colors: Record<string, Rgb> = {
    page,
    surface,
    sunken,
    text,
    accent,
    line: mix(page, ink, isDark ? 0.18 : 0.13),
    'line-strong': readableOn(sunken, mix(page, ink, 0.4), OUTLINE),
    muted: readableOn(sunken, mix(page, ink, 0.68), TEXT),
    'accent-soft': mix(surface, accent, 0.08),
    'on-accent': isDark ? page : WHITE,
    // The colour nearly as it was picked, for a surface that carries its own black or white text.
    fill: isFillLost ? accent : fill,
    'on-fill': opposite(isFillLost ? accent : fill),
  };
  for (const [name, [light, dark]] of Object.entries(TONES)) {
    colors[name] = readableOn(sunken, rgbOf(isDark ? dark : light), TEXT);
  }
  return Object.fromEntries(Object.entries(colors).map(([name, color]) => [name, hexOf(color)]));
}

export function lightPalette(design: Design): Palette {
  const paper = moveUntil(rgbOf(design.paper), WHITE, (moved) => luminance(moved) >= DARKEST_PAPER);
  const band = asGround(rgbOf(design.band), GROUND);
  return {
    page: tokensOn(paper, mix(paper, WHITE, 0.75), design),
    band: tokensOn(band, band, design),
  };
}

export function darkPalette(design: Design): Palette {
  const night = rgbOf(design.night);
  const surface = mix(night, WHITE, 0.045);
  const picked = asGround(rgbOf(design.band), GROUND);
  const band = luminance(picked) > PALEST_BAND_AT_NIGHT ? surface : picked;
  return { page: tokensOn(night, surface, design), band: tokensOn(band, band, design) };
}
