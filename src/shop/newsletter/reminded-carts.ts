/** A reminder's link gives the goods of its cart, and nothing of who filled it. */
import type { LetterRow } from '../../common/letters';
import { indexBy } from '../../common/lists';
import type { Language } from '../../common/markets';
import { formatTimes } from '../../common/measures';
import { Refusal, notFound } from '../../common/refusal';
import { sha256 } from '../../platform/tokens';
import { type Shopper, findCart, setCartQuantity } from '../cart';
import { type Offer, type Viewer, loadVisibleOffers } from '../catalog';
import { type WantedLine, lineKey } from '../options';
import type { Shop } from '../shop';

export interface RemindedLine {
  item: WantedLine;
  offer: Offer;
}

async function itemsOf(shop: Shop, cartId: number | undefined): Promise<WantedLine[]> {
  const row = cartId && (await shop.db('carts').where({ id: cartId }).first('account_id'));
  const cart = row && (await findCart(shop, { cartId, accountId: row.account_id ?? undefined }));
  return cart ? cart.items : [];
}

/** Those that can still be bought. */
export async function listRemindedLines(
  shop: Shop,
  viewer: Viewer,
  cartId: number | undefined,
): Promise<RemindedLine[]> {
  const items = await itemsOf(shop, cartId);
  const ids = items.map(({ id }) => id);
  const offers = indexBy(await loadVisibleOffers(shop, viewer, ids), (offer) => offer.id);
  return items.flatMap((item) => {
    const offer = offers.get(item.id);
    return offer && !offer.isDiscontinued && offer.stock !== 0 ? [{ item, offer }] : [];
  });
}

export function describeLine({ item, offer }: RemindedLine, language: Language): LetterRow {
  const value = formatTimes({ quantity: item.quantity, sold_by: offer.sold.unit }, language);
  return { label: offer.name, value };
}

export async function findRemindedCartId({ db }: Shop, token = ''): Promise<number | undefined> {
  const reminder = await db('cart_reminders')
    .where({ token_hash: sha256(token) })
    .first('cart_id');
  return reminder?.cart_id;
}

/**
 * Copies the goods into the visitor's own cart, where a line that it holds already stays as it is.
 * Call it outside a transaction, since each line is taken or refused by itself.
 */
export async function restoreCart(
  shop: Shop,
  shopper: Shopper,
  token: string | undefined,
): Promise<{ cartId: number; isWhole: boolean }> {
  const items = await itemsOf(shop, await findRemindedCartId(shop, token));
  const own = await findCart(shop, shopper);
  const held = new Set(own?.items.map(lineKey));
  let cartId = own?.id;
  let isWhole = true;
  for (const item of items.filter((each) => !held.has(lineKey(each)))) {
    try {
      ({ cartId } = await setCartQuantity(shop, { ...shopper, cartId }, item));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      isWhole = false;
    }
  }
  if (!cartId || items.length === 0) throw notFound('newsletter.cart.gone');
  return { cartId, isWhole };
}
