import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Instant } from '../../common/dates';
import type { ListQuery, Paged } from '../../common/lists';
import { splitLanguage } from '../../common/markets';
import { type Refusal, found, invalidFields } from '../../common/refusal';
import { containsPattern } from '../../platform/database';
import { readListPage } from '../../platform/database/listing';
import { searchProductIds } from '../search';
import { recordRows } from '../journal';
import { type Shop, markChanged, transact } from '../shop';
import { parseAddress } from './addresses';
import type { Redirect } from './follow';
import { type MissingPage, flushMissingPages } from './missing-pages';
import {
  type RedirectFault,
  faultPhrase,
  findRedirects,
  formsLoop,
  readRedirect,
  storeRedirects,
} from './save-redirects';
import { addressOfTarget } from './targets';

export interface ShownRedirect {
  id: number;
  source: string;
  target: string;
  created_at: Instant;
}

export type SuggestedPage = MissingPage & { suggestion: string };

type RedirectRow = Redirect & Pick<ShownRedirect, 'id' | 'created_at'>;

async function show(shop: Shop, row: RedirectRow): Promise<ShownRedirect> {
  const { id, source, created_at } = row;
  return { id, source, created_at, target: await addressOfTarget(shop, row) };
}

export async function pageRedirects(shop: Shop, list: ListQuery): Promise<Paged<ShownRedirect>> {
  const search = list.search.replace(/^https?:\/\/[^/]*|\/$/gi, '');
  // Keys are in lower case already, and folding a long table row by row would stall the shop.
  const query = shop.db('redirects');
  if (search) {
    const pattern = containsPattern(search.toLowerCase());
    void query.whereRaw("(key like ? escape '\\' or path like ? escape '\\')", [pattern, pattern]);
  }
  const { items, total } = await readListPage<RedirectRow>(query, list, {
    sorts: { source: 'key', date: 'id' },
    order: 'id desc',
  });
  return { items: await Promise.all(items.map((row) => show(shop, row))), total };
}

export async function loadRedirect(shop: Shop, id: number): Promise<ShownRedirect> {
  const row = await shop.db('redirects').where({ id }).first();
  return show(shop, found(row));
}

function refusalOf(fault: RedirectFault): Refusal {
  return invalidFields({ [fault.field]: faultPhrase(fault) });
}

/** Adds a redirect, or with an id changes one. */
export function saveRedirect(
  shop: Shop,
  { source, target }: Pick<ShownRedirect, 'source' | 'target'>,
  id?: number,
): Promise<Redirect> {
  return transact(shop, async (shop) => {
    const redirect = await readRedirect(shop, source, target);
    if ('field' in redirect) throw refusalOf(redirect);
    const [same] = (await findRedirects(shop, [redirect.key])) as RedirectRow[];
    if (same && same.id !== id) throw refusalOf({ field: 'source', name: 'taken' });
    if (id !== undefined) await shop.db('redirects').where({ id }).update({ key: redirect.key });
    await storeRedirects(shop, [redirect], 'replace');
    if (await formsLoop(shop, redirect)) throw refusalOf({ field: 'target', name: 'loop' });
    return redirect;
  });
}

export async function deleteRedirects(shop: Shop, ids: number[]): Promise<void> {
  await recordRows(shop, 'redirect', { ids }, ({ db }) =>
    db('redirects').whereIn('id', ids).delete(),
  );
  await markChanged(shop, 'redirects');
}

/** The product that the words at the end of the address find. */
async function suggestTarget(shop: Shop, address: string): Promise<string> {
  const { language, url } = splitLanguage(parseAddress(address).path);
  const names = url.replace(/\.\w+$|%[\dA-F]{2}/g, ' ').split('/');
  const words = names.map((name) => name.match(/\p{L}{3,}/gu) ?? []).findLast((all) => all.length);
  if (!words) return '';
  const slice = { offset: 0, limit: 1 };
  const [id] = (await searchProductIds(shop, language, words.join(' '), slice)).items;
  return id ? addressOfTarget(shop, { path: '', product_id: id, language }) : '';
}

export async function pageMissingPages(shop: Shop, list: ListQuery): Promise<Paged<SuggestedPage>> {
  await flushMissingPages(shop);
  const { items, total } = await readListPage<MissingPage>(shop.db('missing_pages'), list, {
    sorts: { address: 'key', times: 'times', date: 'last_at' },
    order: 'times desc, last_at desc, id desc',
    search: ['key'],
  });
  const suggested: SuggestedPage[] = [];
  for (const page of items) {
    suggested.push({ ...page, suggestion: await suggestTarget(shop, page.address) });
    await letOthersRun();
  }
  return { items: suggested, total };
}

export async function dismissMissingPages({ db }: Shop, ids: number[]): Promise<void> {
  await db('missing_pages').whereIn('id', ids).delete();
}
