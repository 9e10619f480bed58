import { readdirSync } from 'node:fs';
import { useDemo } from '../support/demo';
import { useShop } from '../support/shop';

const shop = useShop();
useDemo(shop);

const KEY = new RegExp(
  `\\b(${readdirSync('locales').join('|')})\\.[a-z]\\w+|\\{\\w+\\}|undefined|\\[object`,
);

/** Follows every link that a crawler may follow and that `isWanted`, without scripts. */
async function crawl(start, isWanted) {
  const visitor = shop.visitor();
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
    const [key] = KEY.exec(`${page.words('html')} ${labels.join(' ')}`) ?? [];
    if (key) faults.push(`${path} shows ${key}`);
    for (const link of page.$('a[href^="/"]:not([rel~=nofollow])').toArray()) {
      const [target] = link.attribs.href.split('#');
      if (isWanted(target)) reached.add(target);
    }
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
