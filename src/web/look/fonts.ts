import {
  FONT_SUBSETS,
  type Font,
  type FontSubset,
  HOSTED_FONTS,
  type HostedFont,
  fontFile,
} from '../../common/looks';

const SYSTEM_STACKS = {
  system: "system-ui,-apple-system,'Segoe UI',Roboto,'Noto Sans',sans-serif",
  'system-serif': "'Iowan Old Style',Charter,Cambria,Georgia,'Noto Serif',serif",
};

const SANS = ['Arial', 'Liberation Sans', 'Roboto'];
const SERIF = ['Times New Roman', 'Liberation Serif'];

/** Until a font has come, a local one stands in at the size that breaks lines in the same places. */
const FACES: Record<HostedFont, { weights: string; locals: string[]; size: number }> = {
  jost: { weights: '100 900', locals: SANS, size: 96 },
  lora: { weights: '400 700', locals: SERIF, size: 115 },
  'roboto-condensed': { weights: '100 900', locals: SANS, size: 89 },
};

const RANGES: Record<FontSubset, string> = {
  latin: 'U+0-FF,U+131,U+152-153,U+2C6,U+2DA,U+2DC,U+2000-206F,U+20AC,U+2122,U+2212',
  'latin-ext': 'U+100-130,U+132-151,U+154-2BA,U+2C7,U+2DD,U+1E00-1E9F,U+20A0-20AB',
};

export function hostedAmong(fonts: Font[]): HostedFont[] {
  return HOSTED_FONTS.filter((font) => fonts.includes(font));
}

export function fontStack(font: Font): string {
  if (font === 'system' || font === 'system-serif') return SYSTEM_STACKS[font];
  const last = FACES[font].locals === SERIF ? 'serif' : 'sans-serif';
  return `'shop-${font}','shop-${font}-stand-in',${last}`;
}

export function fontPaths(font: HostedFont): string[] {
  return FONT_SUBSETS.map((subset) => `/${fontFile(font, subset)}`);
}

export function fontFaces(font: HostedFont): string[] {
  const { weights, locals, size } = FACES[font];
  const faces = FONT_SUBSETS.map(
    (subset) =>
      `@font-face{font-family:'shop-${font}';font-weight:${weights};font-display:swap;` +
      `src:url(/${fontFile(font, subset)}) format('woff2');unicode-range:${RANGES[subset]}}`,
  );
  const sources = locals.map((name) => `local('${name}')`).join();
  const standIn = `@font-face{font-family:'shop-${font}-stand-in';src:${sources};size-adjust:${size}%}`;
  return [...faces, standIn];
}
