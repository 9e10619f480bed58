/** The one style sheet that a look adds after the storefront's own. The default look adds none. */
import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { DESIGNS, type Design, type Style } from '../../common/looks';
import { packageFile } from '../../platform/package-root';
import { type Look, designOf } from '../../shop/look';
import { type Shop, remember } from '../../shop/shop';
import { type Palette, type Tokens, darkPalette, lightPalette } from '../../ui/palette';
import { fontFaces, fontPaths, fontStack, hostedAmong } from './fonts';

export interface Sheet {
  css: string;
  fingerprint: string;
  fontPaths: string[];
}

const BANDS = ':is(.site-header,.category-bar,.site-footer)';
/** What opens from the header belongs to the page. */
const OUT_OF_BAND = `${BANDS} :is([popover],.search-box)`;

function declarations(tokens: Tokens): string {
  return Object.entries(tokens)
    .map(([name, value]) => `--${name}:${value}`)
    .join(';');
}

/** `:where` keeps the weight low, so that the owner's own `:root { … }` wins in both themes. */
function themeRules(condition: string, { page, band }: Palette): string {
  const root = `:where(:root${condition})`;
  return (
    `:root:where(${condition || '*'}),${root} ${OUT_OF_BAND}{${declarations(page)}}` +
    `${root} ${BANDS}{${declarations(band)}}`
  );
}

/** Without `light-dark()`, which older browsers lack and only the build would replace. */
function colorRules(design: Design): string[] {
  const dark = darkPalette(design);
  return [
    themeRules('', lightPalette(design)),
    `@media (prefers-color-scheme:dark){${themeRules(":not([data-theme='light'])", dark)}}`,
    themeRules("[data-theme='dark']", dark),
    `:where(${BANDS}:not(.site-footer)),${OUT_OF_BAND}{color:var(--text)}`,
  ];
}

function fontRules({ headingFont, textFont }: Design): string[] {
  const fonts = { font: fontStack(textFont), 'font-display': fontStack(headingFont) };
  return [
    ...hostedAmong([headingFont, textFont]).flatMap(fontFaces),
    `:root{${declarations(fonts)}}`,
  ];
}

function pictureRule({ proportions, fit }: Design): string {
  const pictures = ':is(.product-card,.gallery-strip button,.variant)>.picture';
  return `${pictures}{aspect-ratio:${proportions};object-fit:${fit}}`;
}

function styleRules(style: Style): Promise<string[]> {
  const files = style === 'fair' ? [] : ['shared', style, `${style}-home`];
  return Promise.all(
    files.map((name) => readFile(packageFile(`public/looks/${name}.css`), 'utf8')),
  );
}

export async function sheetOf(look: Look): Promise<Sheet | undefined> {
  const style = look['look.style'];
  const design = designOf(look);
  const differsIn = (...names: (keyof Design)[]): boolean =>
    names.some((name) => design[name] !== DESIGNS.fair[name]);
  const rules = [
    ...(differsIn('headingFont', 'textFont') ? fontRules(design) : []),
    ...(differsIn('band', 'paper', 'ink') ? colorRules(design) : []),
    ...(differsIn('proportions', 'fit') ? [pictureRule(design)] : []),
    ...(await styleRules(style)),
    look['look.css'],
  ];
  const css = rules.join('\n');
  if (!css) return undefined;
  return {
    css,
    fingerprint: hash('sha256', css).slice(0, 16),
    fontPaths: hostedAmong([design.headingFont, design.textFont]).flatMap(fontPaths),
  };
}

export function publishedSheet(shop: Shop): Promise<Sheet | undefined> {
  return remember(shop, 'look sheet', ['settings'], () => sheetOf(shop.settings));
}
