import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { SETTING_KEYS } from '../../src/shop/settings';

const LINK = /\]\(([^)\s]+)\)/g;
const HEADING = /^#+ (.+)$/gm;
const CODE_BLOCK = /^ *```[^]*?^ *```/gm;
const NAMED_PAGE = /docs\/[\w/-]+\.md/g;

function filesIn(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name));
  return names.map((name) => path.join(folder, name));
}

/** The first group of each match in a page, outside its examples. */
function findInProse(page, pattern) {
  const prose = readFileSync(page, 'utf8').replace(CODE_BLOCK, '');
  return [...prose.matchAll(pattern)].map(([, found]) => found);
}

/** As GitHub makes it. */
function anchorOf(heading) {
  const words = heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, '');
  return words.replaceAll(' ', '-');
}

function resolves(page, link) {
  const [file, anchor] = link.split('#');
  const target = file ? path.join(path.dirname(page), file) : page;
  if (!existsSync(target)) return false;
  return !anchor || findInProse(target, HEADING).map(anchorOf).includes(anchor);
}

test('every link in the manual leads to a file, and to a heading in it', () => {
  const pages = ['README.md', 'CHANGELOG.md', ...filesIn('docs', /\.md$/)];
  const links = pages.flatMap((page) => findInProse(page, LINK).map((link) => ({ page, link })));
  const relative = links.filter(({ link }) => !/^[a-z]+:/.test(link));
  expect(relative).not.toEqual([]);
  expect(relative.filter(({ page, link }) => !resolves(page, link))).toEqual([]);
});

test('every page that the code names exists', () => {
  const folders = ['src', 'views', 'islands', 'locales', 'scripts'];
  const files = folders.flatMap((folder) => filesIn(folder, /\.(tsx?|js|json)$/));
  const named = files.flatMap((file) => readFileSync(file, 'utf8').match(NAMED_PAGE) ?? []);
  expect(named).not.toEqual([]);
  expect(named.filter((page) => !existsSync(page))).toEqual([]);
});

test('the page of settings names every setting', () => {
  const page = readFileSync('docs/operator/settings.md', 'utf8');
  expect(SETTING_KEYS.filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
});
