import { indexBy } from '../../common/lists';
import { roundUpTo } from '../../common/measures';
import { conflict, found } from '../../common/refusal';
import { type ItemChange, type Shopper, addToCart } from '../cart';
import { loadOffers } from '../catalog';
import { type WantedLine, chooseOptions, wantedLineOf } from '../options';
import { findOrder } from './find-order';
import type { Shop } from '../shop';

export interface Repurchase extends ItemChange {
  /** How many of the order's lines are no longer to be had. */
  missing: number;
}

/** Downloads are bought once. */
export async function buyAgain(
  shop: Shop,
  shopper: Shopper,
  orderNumber: number,
): Promise<Repurchase> {
  const order = await findOrder(shop, { number: orderNumber });
  const { lines } = found(order?.account_id === shopper.accountId ? order : undefined);
  const wanted = lines
    .filter((line) => line.kind === 'goods' && !line.is_download)
    .map(wantedLineOf);
  return addAgain(shop, shopper, wanted);
}

/** Adds what is still on sale to the cart, with its options, at today's prices. */
export async function addAgain(
  shop: Shop,
  shopper: Shopper,
  wanted: WantedLine[],
): Promise<Repurchase> {
  const ids = wanted.map(({ id }) => id);
  const offers = indexBy(await loadOffers(shop, shopper.viewer, ids), (offer) => offer.id);
  const available = wanted.flatMap((line) => {
    const offer = offers.get(line.id);
    if (!offer?.isPurchasable || offer.stock === 0 || !chooseOptions(offer, line.options))
      return [];
    return [{ ...line, quantity: roundUpTo(offer.sold, line.quantity) }];
  });
  if (available.length === 0) throw conflict('unavailable', 'customers.purchases.noneLeft');
  const change = await addToCart(shop, shopper, available);
  return { ...change, missing: wanted.length - available.length };
}
