import { type Address, countMissingPage, findNewAddress, parseAddress } from '../../shop/redirects';
import { type Reply, movedTo } from '../core/reply';
import type { Visit } from '../core/visit';

/** With its language prefix, which in an old shop's address may have meant anything. */
function askedAddress({ request }: Visit): Address {
  return parseAddress(request.originalUrl);
}

/** For a page that would answer an old address too, as the home page answers `/?p=12`. */
export async function redirectOldAddress(visit: Visit): Promise<Reply | undefined> {
  const address = await findNewAddress(visit.shop, askedAddress(visit));
  return address ? movedTo(address) : undefined;
}

/** Asked when a page is not found. */
export async function redirectMissingPage(visit: Visit): Promise<Reply | undefined> {
  if (!['GET', 'HEAD'].includes(visit.request.method)) return undefined;
  const moved = await redirectOldAddress(visit);
  if (!moved) await countMissingPage(visit.shop, askedAddress(visit));
  return moved;
}
