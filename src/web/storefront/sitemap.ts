import { type Instant, toIsoTime } from '../../common/dates';
import { groupBy, isPresent } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language, localPath } from '../../common/markets';
import { PATHS, productPath } from '../../common/paths';
import { escapeHtml } from '../../common/text';
import { listSitemapParts, listSitemapProducts, loadCategoryTree } from '../../shop/catalog';
import { listPages } from '../../shop/content';
import { listGuides } from '../../shop/guides';
import { isLanguageOpen } from '../../shop/settings';
import type { Shop } from '../../shop/shop';
import { loadOffered } from '../../shop/storefront';

interface Entry {
  path: string;
  updatedAt?: Instant;
}

type Part = (shop: Shop, language: Language) => Promise<Entry[]>;

/** One for each market. A crawler finds the other languages in each page's `hreflang` links. */
const LISTED_LANGUAGES: Language[] = ['sk', 'cs'];

/** A file may hold 50,000 addresses. */
const MOST_GUIDES = 50_000 / LISTED_LANGUAGES.length;

function listedLanguages({ settings }: Shop): Language[] {
  return LISTED_LANGUAGES.filter((language) => isLanguageOpen(settings, language));
}

async function listFixedPaths(shop: Shop, language: Language): Promise<string[]> {
  const offered = await loadOffered(shop, language);
  const parts = (['guides', 'reviews', 'contact'] as const).filter((part) => offered[part]);
  return ['/', PATHS.allCategories, ...parts.map((part) => PATHS[part])];
}

const PARTS = new Map<string, Part>([
  [
    'pages',
    async (shop, language) => [
      ...(await listFixedPaths(shop, language)).map((path) => ({ path })),
      ...(await listPages(shop, language)),
    ],
  ],
  [
    'categories',
    async (shop, language) =>
      [...(await loadCategoryTree(shop, language)).byId.values()].filter(
        (category) => category.isVisible,
      ),
  ],
  [
    'guides',
    async (shop, language) => (await listGuides(shop, language, { limit: MOST_GUIDES })).items,
  ],
]);

function toXml({ env }: Shop, root: string, tag: string, entries: Entry[]): string {
  const lines = entries.map(({ path, updatedAt }) => {
    const modified = updatedAt ? `<lastmod>${toIsoTime(updatedAt)}</lastmod>` : '';
    return `<${tag}><loc>${escapeHtml(env.baseUrl + path)}</loc>${modified}</${tag}>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...lines,
    `</${root}>`,
  ].join('\n');
}

async function productEntries(shop: Shop, part: number): Promise<Entry[]> {
  const products = groupBy(await listSitemapProducts(shop, part), (text) => text.id);
  return [...products.values()].flatMap((texts) => {
    const textIn = (wanted: Language): (typeof texts)[number] | undefined =>
      texts.find(({ language }) => language === wanted);
    return listedLanguages(shop)
      .map((language) => {
        const text = textIn(language) ?? textIn(DEFAULT_LANGUAGE);
        return text && { path: localPath(language, productPath(text)), updatedAt: text.updatedAt };
      })
      .filter(isPresent);
  });
}

async function entriesOf(shop: Shop, name: string): Promise<Entry[]> {
  const [, productPart] = /^products-([1-9]\d{0,5})$/.exec(name) ?? [];
  if (productPart) return productEntries(shop, Number(productPart));
  const entries: Entry[] = [];
  for (const language of listedLanguages(shop)) {
    for (const { path, updatedAt } of (await PARTS.get(name)?.(shop, language)) ?? []) {
      entries.push({ path: localPath(language, path), updatedAt });
    }
  }
  return entries;
}

/** Nothing for an unknown part, or for an empty one, which the format does not allow. */
export async function sitemapPart(shop: Shop, name: string): Promise<string | undefined> {
  const entries = await entriesOf(shop, name);
  return entries.length > 0 ? toXml(shop, 'urlset', 'url', entries) : undefined;
}

export async function sitemapIndex(shop: Shop): Promise<string> {
  const names: string[] = [];
  for (const [name, list] of PARTS) {
    if ((await list(shop, DEFAULT_LANGUAGE)).length > 0) names.push(name);
  }
  names.push(...(await listSitemapParts(shop)).map((part) => `products-${part}`));
  const entries = names.map((name) => ({ path: `/sitemap/${name}.xml` }));
  return toXml(shop, 'sitemapindex', 'sitemap', entries);
}
