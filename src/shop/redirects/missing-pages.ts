import { DAY, type Instant, MINUTE } from '../../common/dates';
import { isLanguage } from '../../common/markets';
import { RESERVED_SLUGS } from '../../common/paths';
import { found } from '../../common/refusal';
import { countRows, insertRows } from '../../platform/database';
import { defineJob } from '../../platform/jobs';
import { writeInPassing } from '../../platform/passing-writes';
import type { Shop } from '../shop';
import { type Address, addressKey, writeAddress } from './addresses';

export interface MissingPage {
  id: number;
  address: string;
  times: number;
  last_at: Instant;
}

interface Tally {
  since: Instant;
  pages: Map<string, Omit<MissingPage, 'id'>>;
}

export const MOST_MISSING_PAGES = 1000;
const MOST_IN_MEMORY = 400;
const LONGEST_REPORTED = 200;
const KEPT_FOR = 90 * DAY;

/** The shop's other sections have addresses that open an order or an account. */
const PUBLIC_SECTIONS = ['p', 'info', 'navody-inspiracie', 'obchod', 'sk', 'cz'];
const SECRET = /[\da-f]{16}|([\da-f]{4}-){3}|(?=[a-z]*\d)[a-z\d]{20}|@/i;
const NO_PAGE = /\.(m?js|css|map|ico|png|jpe?g|gif|webp|svg|woff2?)$|\/\./i;

/** The parameters by which other shops name a page. Any other could hold a secret. */
const PAGE_PARAMETER =
  /^((\w+_)?id|id_\w+|p|page|cat|product|category|path|route|controller)=[\w/.-]{1,40}$/i;
const SESSION_PARAMETER = /^[^=]*(sess|order|token|user|customer)/i;

/** One for each running shop, which its memory stands for. */
const tallies = new WeakMap<Shop['memory'], Tally>();

function reportable({ path, parameters }: Address): Omit<Address, 'campaign'> | undefined {
  const [, first = '', second = ''] = path.toLowerCase().split('/');
  const section = isLanguage(first) || first === 'cz' ? second : first;
  if (RESERVED_SLUGS.has(section) && !PUBLIC_SECTIONS.includes(section)) return undefined;
  if (SECRET.test(path) || NO_PAGE.test(path)) return undefined;
  const kept = parameters.filter(
    (pair) => PAGE_PARAMETER.test(pair) && !SESSION_PARAMETER.test(pair) && !SECRET.test(pair),
  );
  const address = { path, parameters: kept };
  const written = writeAddress(address);
  return written === '/' || written.length > LONGEST_REPORTED ? undefined : address;
}

/** What was asked for once goes first, so that a flood cannot push out what many ask for. */
function hasRoom({ pages }: Tally): boolean {
  if (pages.size < MOST_IN_MEMORY) return true;
  for (const [key, page] of pages) if (page.times === 1) return pages.delete(key);
  return false;
}

/** Counts in memory, and writes at most once a minute. */
export async function countMissingPage(shop: Shop, asked: Address): Promise<void> {
  const address = reportable(asked);
  if (!address) return;
  const now = shop.clock.now();
  const tally: Tally = tallies.get(shop.memory) ?? { since: now, pages: new Map() };
  tallies.set(shop.memory, tally);
  const key = addressKey(address);
  const times = (tally.pages.get(key)?.times ?? 0) + 1;
  if (times > 1 || hasRoom(tally)) {
    tally.pages.set(key, { address: writeAddress(address), times, last_at: now });
  }
  if (now - tally.since >= MINUTE) await flushMissingPages(shop);
}

async function addCounts({ db }: Shop, { pages }: Tally): Promise<void> {
  // One order of locks for every process.
  const keys = [...pages.keys()].sort();
  const redirected = await db('redirects').whereIn('key', keys).pluck('key');
  await insertRows(
    db,
    'missing_pages',
    keys
      .filter((key) => !redirected.includes(key))
      .map((key) => ({ key, ...found(pages.get(key)) })),
    (insert) =>
      insert.onConflict('key').merge({
        times: db.raw('missing_pages.times + excluded.times'),
        last_at: db.raw('excluded.last_at'),
      }),
  );
  const excess = (await countRows(db('missing_pages'))) - MOST_MISSING_PAGES;
  if (excess <= 0) return;
  const rarest = db('missing_pages').orderBy(['times', 'last_at', 'id']).limit(excess);
  await db('missing_pages').whereIn('id', rarest.select('id')).delete();
}

/** Writes what this process has counted. */
export async function flushMissingPages(shop: Shop): Promise<void> {
  const tally = tallies.get(shop.memory);
  if (!tally) return;
  tallies.delete(shop.memory);
  await writeInPassing(shop, (shop) => addCounts(shop, tally));
}

export const redirectsFlushJob = defineJob('redirects.flush', flushMissingPages, {
  every: 10 * MINUTE,
});

async function sweepMissingPages({ db, clock }: Shop): Promise<void> {
  await db('missing_pages')
    .where('last_at', '<', clock.now() - KEPT_FOR)
    .delete();
}

export const redirectsSweepJob = defineJob('redirects.sweep', sweepMissingPages, { every: DAY });
