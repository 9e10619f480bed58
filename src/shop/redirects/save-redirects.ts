import { insertRows } from '../../platform/database';
import { recordRows } from '../journal';
import { type Shop, markChanged } from '../shop';
import { LONGEST_ADDRESS, addressKey, parseAddress, writeAddress } from './addresses';
import { type Redirect, followChain } from './follow';
import { addressOfTarget, readTarget } from './targets';

export interface RedirectFault {
  field: 'source' | 'target';
  /** Its text is under `admin-redirects.fault`. */
  name: string;
}

export function faultPhrase({ name }: RedirectFault): { key: string; values: { most: number } } {
  return { key: `admin-redirects.fault.${name}`, values: { most: LONGEST_ADDRESS } };
}

/** Reads what a person has written. `sameAddress` is the fault of a page that has not moved. */
export async function readRedirect(
  shop: Shop,
  from: string,
  to: string,
): Promise<Redirect | RedirectFault> {
  const address = parseAddress(from);
  const source = writeAddress(address);
  if (source.length > LONGEST_ADDRESS) return { field: 'source', name: 'long' };
  const target = await readTarget(shop, to, from);
  if (typeof target === 'string') return { field: 'target', name: target };
  const destination = writeAddress(parseAddress(await addressOfTarget(shop, target)));
  if (destination === source) return { field: 'target', name: 'sameAddress' };
  if (source === '/') return { field: 'source', name: 'home' };
  return { key: addressKey(address), source, ...target };
}

export async function formsLoop(
  shop: Shop,
  { source }: Redirect,
  pending?: ReadonlyMap<string, Redirect>,
): Promise<boolean> {
  return (await followChain(shop, parseAddress(source), pending)) === undefined;
}

export function findRedirects({ db }: Shop, keys: string[]): Promise<Redirect[]> {
  return db('redirects').whereIn('key', keys).select();
}

const REPLACED = ['source', 'path', 'product_id', 'language'];

/** Takes a batch of redirects with different keys. Their addresses leave the report of 404s. */
export async function storeRedirects(
  shop: Shop,
  redirects: Redirect[],
  existing: 'keep' | 'replace',
): Promise<void> {
  if (redirects.length === 0) return;
  const rows = redirects.map((redirect) => ({ ...redirect, created_at: shop.clock.now() }));
  const keys = redirects.map((redirect) => redirect.key);
  const ids = async ({ db }: Shop): Promise<number[]> =>
    db('redirects').whereIn('key', keys).pluck('id');
  await recordRows(shop, 'redirect', { ids, made: (_result, shop) => ids(shop) }, (shop) =>
    insertRows(shop.db, 'redirects', rows, (insert) =>
      existing === 'keep'
        ? insert.onConflict('key').ignore()
        : insert.onConflict('key').merge(REPLACED),
    ),
  );
  await shop.db('missing_pages').whereIn('key', keys).delete();
  await markChanged(shop, 'redirects');
}
