import { indexBy } from '../../common/lists';
import type { Language } from '../../common/markets';
import type { Shop } from '../shop';
import { LONGEST_ADDRESS, addressKey, parseAddress, writeAddress } from './addresses';
import type { Redirect } from './follow';
import { findRedirects } from './save-redirects';
import { productIdIn } from './targets';

/** Where an old shop's feed says that a product was. */
export interface FeedAddress {
  url: string;
  language: Language;
  /** Undefined for a product that is about to be made. */
  id?: number;
  parentId?: number | null;
}

/** How Shoptet, Shopify and WooCommerce name a variant on its product's page. */
const VARIANT_PARAMETER = /^(variant(_?id)?|variation_id|attribute_[^=]+)=/i;

function redirectsOf({ url, language, id, parentId }: FeedAddress): Redirect[] {
  const address = parseAddress(url);
  if (id !== undefined && productIdIn(address.path) === id) return [];
  const parameters = address.parameters.filter((pair) => !VARIANT_PARAMETER.test(pair));
  const pages = [{ address, id }];
  if (parameters.length < address.parameters.length) {
    pages.push({ address: { ...address, parameters }, id: parentId ?? id });
  }
  return pages
    .map((page) => ({
      key: addressKey(page.address),
      source: writeAddress(page.address),
      path: '',
      product_id: page.id ?? null,
      language,
    }))
    .filter(({ source }) => source !== '/' && source.length <= LONGEST_ADDRESS);
}

/**
 * For each address, the redirects that it lacks; a feed never changes one that exists.
 * A null `product_id` stands for the product that is about to be made.
 */
export async function planProductRedirects(
  shop: Shop,
  addresses: (FeedAddress | undefined)[],
): Promise<Redirect[][]> {
  const wanted = addresses.map((address) => (address ? redirectsOf(address) : []));
  const keys = wanted.flat().map((redirect) => redirect.key);
  if (keys.length === 0) return wanted;
  const taken = indexBy(await findRedirects(shop, keys), (redirect) => redirect.key);
  return wanted.map((redirects) =>
    redirects.filter((redirect) => !taken.has(redirect.key) && taken.set(redirect.key, redirect)),
  );
}
