import { indexBy, isPresent } from '../../common/lists';
import type { Shop } from '../shop';
import { type Address, coveringKeys, parseAddress, writeAddress } from './addresses';
import { type Target, addressOfTarget } from './targets';

export interface Redirect extends Target {
  key: string;
  source: string;
}

/** Redirects that are not stored yet, by key. They go before the stored ones. */
export type PendingRedirects = ReadonlyMap<string, Redirect>;

export interface Hop {
  address: string;
  target: Target;
}

const MOST_HOPS = 20;

async function findCovering(
  { db }: Shop,
  address: Address,
  pending?: PendingRedirects,
): Promise<Redirect | undefined> {
  const keys = coveringKeys(address);
  const rows = await db('redirects').whereIn('key', keys).select();
  const stored = indexBy(rows, (row) => row.key);
  return keys.map((key) => pending?.get(key) ?? stored.get(key)).find(isPresent);
}

/** Every address that a visitor would be sent to in turn; undefined when they never end. */
export async function followChain(
  shop: Shop,
  start: Address,
  pending?: PendingRedirects,
): Promise<Hop[] | undefined> {
  const hops: Hop[] = [];
  let current = start;
  while (hops.length <= MOST_HOPS) {
    const redirect = await findCovering(shop, current, pending);
    if (!redirect) return hops;
    const address = await addressOfTarget(shop, redirect);
    const next = parseAddress(address);
    // A redirect from /Vlna to /vlna covers its own target.
    if (writeAddress(next) === writeAddress(current)) return hops;
    hops.push({ address, target: redirect });
    current = next;
  }
  return undefined;
}

function withCampaign(address: string, { campaign }: Address): string {
  if (campaign.length === 0) return address;
  const sign = /^[^#]*\?/.test(address) ? '&' : '?';
  return address.replace(/#|$/, (end) => `${sign}${campaign.join('&')}${end}`);
}

/** A variant that is no longer sold has no page, while the others of its family may have one. */
async function addressOfEnd(shop: Shop, { address, target }: Hop): Promise<string> {
  if (target.product_id === null) return address;
  const parent = await shop
    .db('products as variant')
    .join('products as parent', 'parent.id', 'variant.parent_id')
    .where({ 'variant.id': target.product_id, 'variant.visible': false, 'parent.visible': true })
    .first('parent.id');
  return parent ? addressOfTarget(shop, { ...target, product_id: parent.id }) : address;
}

/** Where an old address leads, in one step however long the chain is. */
export async function findNewAddress(shop: Shop, old: Address): Promise<string | undefined> {
  const hops = (await followChain(shop, old)) ?? [];
  // A redirect from a product's own address applies only while the product is hidden.
  const last = hops.find(({ target }) => target.product_id !== null) ?? hops.at(-1);
  if (!last) return undefined;
  return withCampaign(last === hops.at(-1) ? await addressOfEnd(shop, last) : last.address, old);
}
