import { readdirSync } from 'node:fs';
import { signedIn } from '../support/accounts';
import { useDemo } from '../support/demo';
import { useShop } from '../support/shop';
import { strayWords } from '../support/stray-words';

const shop = useShop();
useDemo(shop);

const KEY = new RegExp(
  `\\b(${readdirSync('locales').join('|')})\\.[a-z]\\w+|\\{[a-z]\\w*\\}|undefined|\\[object`,
);

/** It shows placeholders on purpose. */
const MAIL_EDITOR = /\/admin\/mails\/.+/;

/** Follows every link that a crawler may follow and that `isWanted`, without scripts. */
async function crawl(start, isWanted, visitor = shop.visitor()) {
  const reached = new Set([start]);
  const faults = [];
  for (const path of reached) {
    const page = await visitor.get(path);
    if (page.status !== 200) faults.push(`${path} answers ${page.status}`);
    if (!page.headers.get('content-type').includes('html')) continue;
    page.$('script').remove();
    const labels = page
      .$('[aria-label]')
      .toArray()
      .map((element) => element.attribs['aria-label']);
    const words = `${page.words('html')} ${labels.join(' ')}`;
    const [key] = KEY.exec(MAIL_EDITOR.test(path) ? words.replace(/\{\w+\}/g, '') : words) ?? [];
    if (key) faults.push(`${path} shows ${key}`);
    for (const link of page.$('a[href^="/"]:not([rel~=nofollow])').toArray()) {
      const [target] = link.attribs.href.split('#');
      if (isWanted(target)) reached.add(target);
    }
    if (path.startsWith('/admin'))
      faults.push(...strayWords(page).map((stray) => `${path} shows ${stray}`));
  }
  return { reached: [...reached], faults };
}

test('a crawl from the home page reaches every product and guide, and meets nothing broken', async () => {
  const { reached, faults } = await crawl(
    '/',
    (path) => !/^\/(cs|en|de|ro|hu|country)\b/.test(path),
  );
  expect(faults).toEqual([]);

  const productIds = await shop.db('products').where({ visible: true }).pluck('id');
  expect(productIds.length).toBeGreaterThan(120);
  expect(productIds.filter((id) => !reached.some((path) => path.startsWith(`/p/${id}/`)))).toEqual(
    [],
  );
  const slugs = await shop.db('guide_texts').where({ language: 'sk' }).pluck('slug');
  expect(slugs.length).toBeGreaterThanOrEqual(12);
  expect(slugs.filter((slug) => !reached.some((path) => path.endsWith(`/${slug}`)))).toEqual([]);
}, 300_000);

test.each(['cs', 'en', 'de', 'ro', 'hu'])(
  'the pages linked from /%s stay in that language and show no key',
  async (language) => {
    const home = await shop.visitor().get(`/${language}`);
    const links = home
      .$('main a[href^="/"]')
      .toArray()
      .map((link) => link.attribs.href);
    expect(links.filter((path) => !path.startsWith(`/${language}`))).toEqual([]);
    const { reached, faults } = await crawl(`/${language}`, (path) => links.includes(path));
    expect(reached.length).toBeGreaterThan(20);
    expect(faults).toEqual([]);
  },
);

/** Wants the first few addresses of each kind: those that differ only in ids and values. */
function fewOfEachKind(prefix) {
  const seen = new Map();
  return (path) => {
    const [page, query] = path.split('?');
    const kind =
      page.replace(MAIL_EDITOR, '/mail').replace(/\d+/g, '#') +
      [...new URLSearchParams(query).keys()].slice(-1);
    const paths = seen.get(kind) ?? new Set();
    if (paths.size < (query ? 1 : 2)) seen.set(kind, paths.add(path));
    return paths.has(path) && page.includes('/admin') && page.startsWith(prefix);
  };
}

test.each([
  ['ROLE_ADMIN', '/admin', 100],
  ['ROLE_ADMIN', '/en/admin', 100],
  ['ROLE_PACKER', '/admin', 15],
  ['ROLE_PACKER', '/en/admin', 15],
])(
  '%s meets no broken or forbidden link, no key and no id under %s',
  async (role, start, least) => {
    const staff = await signedIn(shop, { roles: [role] });
    const { reached, faults } = await crawl(start, fewOfEachKind(start), staff);
    expect(faults).toEqual([]);
    expect(reached.length).toBeGreaterThan(least);
  },
  120_000,
);

test('the demo’s orders and invoices are numbered in the order of their dates', async () => {
  for (const table of ['orders', 'invoices']) {
    const times = await shop.db(table).orderBy('id').pluck('created_at');
    expect(times).toEqual(times.toSorted((one, other) => one - other));
  }
});
