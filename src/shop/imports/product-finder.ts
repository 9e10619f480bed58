import { findNewAddress, parseAddress, productIdIn } from '../redirects';
import type { Shop } from '../shop';
import { findProduct, readProductNames } from './feed-addresses';

/** What another system calls a product. */
export interface ProductMention {
  code: string;
  productNumber?: string | null;
  ean?: string | null;
  url?: string;
}

export type ProductFinder = (mention: ProductMention) => Promise<number | undefined>;

async function findByAddress(shop: Shop, url: string): Promise<number | undefined> {
  const address = parseAddress(url);
  const moved = await findNewAddress(shop, address);
  if (moved) return productIdIn(parseAddress(moved).path);
  // The same number in another shop's address is another product.
  const isOwn = url.startsWith('/') || URL.parse(url)?.origin === new URL(shop.env.baseUrl).origin;
  return isOwn ? productIdIn(address.path) : undefined;
}

/** By code, by EAN, or by an old address that has a redirect. */
export async function openProductFinder(shop: Shop): Promise<ProductFinder> {
  const names = await readProductNames(shop);
  return async (mention) =>
    findProduct(names, mention) ?? (mention.url ? findByAddress(shop, mention.url) : undefined);
}
