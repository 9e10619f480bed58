import { setImmediate as letOthersRun } from 'node:timers/promises';
import { DEFAULT_LANGUAGE, type Language, splitLanguage } from '../../common/markets';
import { toMinor } from '../../common/money';
import type { PhraseValues } from '../../common/phrases';
import { Refusal } from '../../common/refusal';
import { shorten } from '../../common/text';
import { type CatalogFile, openCatalog } from '../../formats/catalog';
import { type Sitemap, openSitemap, unpacked } from '../../formats/sitemaps';
import { type Source, oneLine } from '../../formats/source';
import { insertRow, insertRows } from '../../platform/database';
import { restBetweenSteps } from '../../platform/database/batches';
import type { Shop } from '../shop';
import type { FeedItem, MoveLine } from './types';

const MOST_LINES = 500_000;
const LONGEST_ADDRESS = 2000;
const LINES_IN_ONE_GO = 250;
const KEPT_CHECKS = 3;
const NAMED_FILES = 10;
const CZECH_FEED = /<(URL|(g:)?link)>[^<]*\/\/[^</]*\.cz[/<\]]|<CATEGORYTEXT>[^<]*heureka\.cz/i;

export interface NamedSource {
  name: string;
  source: Source;
}

type NewLine = Pick<MoveLine, 'state' | 'address' | 'language'> & { item?: string };

interface Feed {
  file: CatalogFile;
  currency: FeedItem['currency'];
}

function refusal(name: string, values?: PhraseValues): Refusal {
  return new Refusal(422, 'unreadable_file', { key: `admin-move-check.fault.${name}`, values });
}

/** As a browser would send it. */
function pathOf(address: string): string {
  const url = URL.parse(address, 'http://old.invalid');
  return (url ? url.pathname + url.search : address).slice(0, LONGEST_ADDRESS);
}

function languageOf(address: string): Language {
  const path = pathOf(address);
  const { language } = splitLanguage(path);
  if (language !== DEFAULT_LANGUAGE || /^\/sk(\/|$)/.test(path)) return language;
  return /^\/cz(\/|$)/.test(path) || URL.parse(address)?.hostname.endsWith('.cz') ? 'cs' : language;
}

function openFeed({ clock }: Shop, source: Source): Feed | undefined {
  if (source.shape !== 'xml') return undefined;
  // Google's feed names its currency, and Heureka's shows it only by its addresses.
  const isHeureka = source.head.includes('<SHOPITEM');
  const currency = isHeureka && CZECH_FEED.test(source.head) ? 'CZK' : 'EUR';
  const file = openCatalog(source, { now: clock.now(), ...(isHeureka && { currency }) });
  return file && ['heureka', 'google'].includes(file.format) ? { file, currency } : undefined;
}

function fileNameOf(address: string): string {
  return (pathOf(address).split('/').findLast(Boolean) ?? '').replace(/\.gz$/, '');
}

/** A part that was left out would make the move look whole. Files are often saved by other names. */
async function requireParts(sitemaps: (Sitemap & { name: string })[]): Promise<void> {
  const named = new Set<string>();
  for (const index of sitemaps.filter(({ isIndex }) => isIndex))
    for await (const address of index.addresses()) named.add(address);
  const given = new Set(sitemaps.map(({ name }) => fileNameOf(name)));
  const absent = [...named].filter((address) => !given.has(fileNameOf(address)));
  if (absent.length > 0 && sitemaps.filter(({ isIndex }) => !isIndex).length < named.size)
    throw refusal('parts', { names: absent.slice(0, NAMED_FILES).join(', ') });
}

async function* readLines(sitemaps: Sitemap[], feeds: Feed[]): AsyncGenerator<NewLine> {
  const seen = new Set<string>();
  for (const sitemap of sitemaps.filter(({ isIndex }) => !isIndex)) {
    for await (const written of sitemap.addresses()) {
      const address = pathOf(written);
      if (!seen.has(address)) yield { state: 'waiting', address, language: languageOf(written) };
      seen.add(address);
    }
  }
  if (seen.size === 0) throw refusal('noSitemap');
  for (const feed of feeds) {
    for await (const old of feed.file.items({ refuse: () => undefined, warn: () => undefined })) {
      const { code, productNumber, ean, name = '', url, currency = feed.currency } = old;
      const price = old.price === undefined ? null : toMinor(old.price);
      const item: FeedItem = { code, productNumber, ean, name, price, currency };
      const language = currency === 'CZK' ? 'cs' : DEFAULT_LANGUAGE;
      yield {
        state: 'item',
        address: url ? pathOf(url) : '',
        language,
        item: JSON.stringify(item),
      };
    }
  }
}

async function storeLines(shop: Shop, id: number, lines: AsyncIterable<NewLine>): Promise<void> {
  let batch: (NewLine & { check_id: number })[] = [];
  let total = 0;
  for await (const line of lines) {
    total += 1;
    if (total > MOST_LINES) throw refusal('many', { most: MOST_LINES });
    if (batch.push({ ...line, check_id: id }) < LINES_IN_ONE_GO) continue;
    await insertRows(shop.db, 'move_lines', batch);
    await letOthersRun();
    batch = [];
  }
  await insertRows(shop.db, 'move_lines', batch);
}

async function removeCheck({ db }: Shop, id: number): Promise<void> {
  const some = db('move_lines').where({ check_id: id }).limit(1000).select('id');
  while ((await db('move_lines').whereIn('id', some).delete()) > 0) await restBetweenSteps();
  await db('move_checks').where({ id }).delete();
}

/** Takes sitemaps and feeds in any order, and notes what is to be tried. Nothing is fetched. */
export async function startCheck(shop: Shop, files: NamedSource[]): Promise<number> {
  const sitemaps: (Sitemap & { name: string })[] = [];
  const feeds: Feed[] = [];
  for (const { name, source: packed } of files) {
    const source = await unpacked(packed);
    const sitemap = openSitemap(source);
    const feed = sitemap ? undefined : openFeed(shop, source);
    if (sitemap) sitemaps.push({ ...sitemap, name });
    else if (feed) feeds.push(feed);
    else throw refusal('unknown', { name });
  }
  await requireParts(sitemaps);

  const id = await insertRow(shop.db, 'move_checks', {
    name: shorten(oneLine(files.map(({ name }) => name).join(', ')), 200),
    state: 'reading',
    created_at: shop.clock.now(),
  });
  try {
    await storeLines(shop, id, readLines(sitemaps, feeds));
  } catch (error) {
    await removeCheck(shop, id);
    throw error;
  }
  await shop.db('move_checks').where({ id }).update({ state: 'checking' });
  const ids = await shop.db('move_checks').orderBy('id', 'desc').pluck('id');
  for (const old of ids.slice(KEPT_CHECKS)) await removeCheck(shop, old);
  return id;
}
