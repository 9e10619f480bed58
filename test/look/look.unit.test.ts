import fc from 'fast-check';
import { DESIGNS, STYLES } from '../../src/common/looks';
import { outsideReference } from '../../src/common/own-css';
import { accentShades } from '../../src/ui/accent';
import { contrast, hexOf, mix, rgbOf } from '../../src/ui/colors';
import { darkPalette, lightPalette } from '../../src/ui/palette';

const channel = fc.oneof(fc.constantFrom(0, 118, 255), fc.integer({ min: 0, max: 255 }));
const color = fc.tuple(channel, channel, channel).map(hexOf);
const TEXTS = ['text', 'muted', 'accent', 'success', 'warning', 'danger', 'info'];
const GROUNDS = ['page', 'surface', 'sunken', 'accent-soft'];

function unreadable(tokens) {
  const of = (name) => rgbOf(tokens[name]);
  const pairs = [
    ...TEXTS.flatMap((text) => GROUNDS.map((ground) => [text, of(ground), 4.5])),
    // A badge is tinted with its own text's colour.
    ...TEXTS.map((text) => [text, mix(of('surface'), of(text), 0.11), 4.5]),
    ['on-accent', of('accent'), 4.5],
    ['on-fill', of('fill'), 4.5],
    ['line-strong', of('surface'), 3],
    ['line-strong', of('page'), 3],
  ];
  return pairs.filter(([name, ground, least]) => contrast(of(name), ground) < least);
}

test.each(STYLES)('whatever colours are picked for %s, all text stays readable', (style) => {
  const picked = fc.record({ accent: color, band: color, paper: color });
  const isReadable = (colors) => {
    const design = { ...DESIGNS[style], accentOnDark: undefined, ...colors };
    const scopes = [lightPalette(design), darkPalette(design)].flatMap(Object.values);
    expect(scopes.flatMap(unreadable)).toEqual([]);
  };
  fc.assert(fc.property(picked, isReadable), { numRuns: 100, examples: [[DESIGNS[style]]] });
});

test("any accent is readable on the default look's darkest and lightest grounds", () => {
  const isReadable = (accent) => {
    const { light, dark } = accentShades(accent);
    expect(contrast(rgbOf(light), rgbOf('#f6f0eb'))).toBeGreaterThan(4.5);
    expect(contrast(rgbOf(dark), rgbOf('#31282d'))).toBeGreaterThan(4.5);
  };
  fc.assert(fc.property(color, isReadable));
});

test.each([
  '@import "/a.css";',
  '@\\69mport "a.css";',
  'a { background: url(https://other.test/a.png) }',
  'a { background: URL( //other.test/a.png ) }',
  'a { background: u\\72l("\\68ttp://other.test/a.png") }',
  "a { background: image-set('//other.test/a.png' 1x) }",
  'a { background: image-set(url(//other.test/a.png) 1x) }',
  'a::after { content: "/*"; background: url(//other.test/a.png) } /* */',
])('%s loads from elsewhere', (css) => {
  expect(outsideReference(css)).toBeDefined();
});

test.each([
  '/* As at https://other.test, without @import */ a { color: red }',
  'a[href^="https://"] { background: url(/data/image/96/a.webp) }',
  `a { background: url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>") }`,
])('%s stays in the shop', (css) => {
  expect(outsideReference(css)).toBeUndefined();
});
