import { MOST_PER_LINE } from '../../common/cart-json';
import { SECOND } from '../../common/dates';
import type { Language } from '../../common/markets';
import { quantityPhrase } from '../../common/measure-phrases';
import { roundDownTo } from '../../common/measures';
import type { Phrase } from '../../common/phrases';
import { addQuantities, subtractQuantities, toStored } from '../../common/quantities';
import { conflict, invalid, notFound } from '../../common/refusal';
import { writeRows } from '../../platform/database';
import { type Offer, discontinued, loadOffers } from '../catalog';
import { type WantedLine, checkOptions, lineKey } from '../options';
import { type Shop, transact } from '../shop';
import { deleteCart, ensureCart, findCart, findItem, itemColumns, updateCart } from './carts';
import { noticesWith } from './notices';
import { lineLimit, refuseOffStep } from './quantity-rules';
import { loadLineOffers } from './quote-contents';
import { isSoldOnce, onlyOnce } from './sold-once';
import { findShortages } from './stock-check';
import type { Cart, LoadedCart, Shopper } from './types';

export const MOST_LINES = 200;
const REMEMBERED_KEYS = 10;
const DOUBLE_TAP = 10 * SECOND;

function quantityIn(cart: Cart, line: WantedLine): number {
  return findItem(cart, lineKey(line))?.quantity ?? 0;
}

function otherLines(cart: Cart, line: WantedLine): WantedLine[] {
  const held = findItem(cart, lineKey(line));
  return cart.items.filter((item) => item !== held);
}

async function putItem({ db }: Shop, cart: Cart, line: WantedLine): Promise<void> {
  const options = line.options ? JSON.stringify(line.options) : null;
  const row = toStored({ ...itemColumns(cart, line), quantity: line.quantity });
  await writeRows(
    db,
    `insert into cart_items (cart_id, product_id, options_key, quantity, options)
    values (?, ?, ?, ?, ?)
    on conflict (cart_id, product_id, options_key) do update set quantity = excluded.quantity`,
    [row.cart_id, row.product_id, row.options_key, row.quantity, options],
  );
  const held = findItem(cart, lineKey(line));
  cart.items = held
    ? cart.items.map((item) => (item === held ? line : item))
    : [...cart.items, line];
}

/** What the product's limit leaves for this line, beside its lines with other options. */
function roomFor(cart: Cart, offer: Offer, line: WantedLine): number {
  if (offer.cartLimit === null) return Infinity;
  const siblings = otherLines(cart, line).filter((item) => item.id === offer.id);
  return addQuantities(offer.cartLimit, ...siblings.map((item) => -item.quantity));
}

export interface ItemChange {
  cartId: number;
  /** Says that a line was cut down to the most that it may hold. */
  warning?: Phrase;
  /** The cart after the change, for pricing it in the same transaction without reading it again. */
  loaded?: LoadedCart;
}

interface Asking {
  /** What the shopper asked for: the whole line, or the part that is added to it. */
  typed: number;
  language: Language;
}

/** More than the stock may go in: the cart then says what can be had, and blocks the order. */
async function setLine(
  shop: Shop,
  cart: Cart,
  offer: Offer | undefined,
  { quantity: wanted, options }: WantedLine,
  { typed, language }: Asking,
): Promise<Phrase | undefined> {
  if (!offer?.isVisible) throw notFound('cart.errors.unknownProduct');
  if (offer.isDiscontinued) throw discontinued(offer);
  if (!offer.isPurchasable) throw invalid('choose_variant', 'cart.errors.chooseVariant');
  checkOptions(offer, options);
  const line = { id: offer.id, quantity: wanted, options };
  const isNew = quantityIn(cart, line) === 0;
  if (isNew && offer.stock === 0) {
    throw conflict('stock_excess', { key: 'cart.errors.soldOut', values: { name: offer.name } });
  }
  if (isNew && cart.items.length >= MOST_LINES) {
    throw invalid('cart_full', { key: 'cart.errors.full', values: { limit: MOST_LINES } });
  }
  refuseOffStep(offer, typed, language);
  if (isSoldOnce(offer)) {
    await putItem(shop, cart, { id: offer.id, quantity: 1 });
    return wanted > 1 ? onlyOnce(offer) : undefined;
  }
  const limit = lineLimit(offer);
  const quantity = roundDownTo(offer.sold, Math.min(wanted, limit, roomFor(cart, offer, line)));
  if (quantity > 0) await putItem(shop, cart, { ...line, quantity });
  if (wanted <= quantity) return undefined;
  const wording = { unit: offer.sold.unit, language };
  return quantityPhrase('cart.limited', wording, { limit }, { name: offer.name });
}

/** Whether the cart holds these and nothing else, since a moment ago. */
export function wasJustBegunWith({ clock }: Shop, cart: Cart, additions: WantedLine[]): boolean {
  return (
    clock.now() - cart.changed_at < DOUBLE_TAP &&
    cart.items.length === additions.length &&
    additions.every((line) => quantityIn(cart, line) === line.quantity)
  );
}

/** Adds all of the products or none. A repeated `key` adds nothing. */
export async function addToCart(
  shop: Shop,
  shopper: Shopper,
  additions: WantedLine[],
  key = '',
): Promise<ItemChange> {
  return transact(shop, async (shop) => {
    const cart = await ensureCart(shop, shopper);
    const change: ItemChange = { cartId: cart.id };
    if (key && cart.recent_add_keys.includes(key)) return change;
    const offers = await loadLineOffers(shop, shopper.viewer, [...cart.items, ...additions]);
    for (const line of additions) {
      const quantity = addQuantities(quantityIn(cart, line), line.quantity);
      const asking = { typed: line.quantity, language: shopper.viewer.language };
      const warning = await setLine(shop, cart, offers.get(line.id), { ...line, quantity }, asking);
      change.warning ??= warning;
    }
    const keys = key
      ? [...cart.recent_add_keys, key].slice(-REMEMBERED_KEYS)
      : cart.recent_add_keys;
    await updateCart(shop, cart.id, { recent_add_keys: keys });
    return { ...change, loaded: { cart, offers } };
  });
}

/**
 * Adds no more than the stock has. For a caller that has the cart in its transaction: a refusal
 * comes before anything is written.
 */
export async function addOffer(
  shop: Shop,
  cart: Cart,
  offer: Offer,
  typed: number,
  language: Language,
): Promise<{ taken: number; warning?: Phrase }> {
  const added = { id: offer.id, quantity: typed };
  const held = quantityIn(cart, added);
  const wanted = addQuantities(held, typed);
  const [available = null] = findShortages([{ offer, quantity: wanted }]);
  const isShort = available !== null && available < lineLimit(offer);
  const line = { ...added, quantity: isShort ? Math.max(available, held) : wanted };
  const limited = await setLine(shop, cart, offer, line, { typed, language });
  const wording = { unit: offer.sold.unit, language };
  const warning = isShort ? quantityPhrase('cart.available', wording, { available }) : limited;
  return { taken: Math.max(subtractQuantities(quantityIn(cart, line), held), 0), warning };
}

async function removeLine(shop: Shop, cart: Cart, removed: WantedLine): Promise<void> {
  const line = itemColumns(cart, removed);
  const item = findItem(cart, lineKey(removed));
  const row = await shop.db('cart_items').where(line).first('id');
  if (!row || !item) return;
  await shop.db('cart_items').where(line).delete();
  const removal = {
    ...item,
    rowId: row.id,
    position: cart.items.indexOf(item),
    voucherId: cart.voucher_id,
    giftId: cart.gift_id,
    at: shop.clock.now(),
  };
  await updateCart(shop, cart.id, { removal });
}

/** Zero or less removes the line. */
export async function setCartQuantity(
  shop: Shop,
  shopper: Shopper,
  line: WantedLine,
): Promise<ItemChange> {
  return transact(shop, async (shop) => {
    const cart = await ensureCart(shop, shopper);
    if (line.quantity <= 0) {
      await removeLine(shop, cart, line);
      return { cartId: cart.id };
    }
    const [offer] = await loadOffers(shop, shopper.viewer, [line.id]);
    const asking = { typed: line.quantity, language: shopper.viewer.language };
    const warning = await setLine(shop, cart, offer, line, asking);
    const notices = warning && noticesWith(cart, [{ message: warning }]);
    await updateCart(shop, cart.id, { notices });
    return { cartId: cart.id, warning };
  });
}

/** At sign-in: adds a guest's cart to the account's, whose id it returns. It never refuses. */
export async function mergeCarts(
  shop: Shop,
  guestCartId: number | undefined,
  accountId: number,
): Promise<number | undefined> {
  return transact(shop, async (shop) => {
    const guest = await findCart(shop, { cartId: guestCartId });
    if (!guest) return (await findCart(shop, { accountId }))?.id;
    const cart = await ensureCart(shop, { accountId });
    for (const line of guest.items) {
      const held = quantityIn(cart, line);
      if (held === 0 && cart.items.length >= MOST_LINES) continue;
      const quantity = Math.min(addQuantities(held, line.quantity), MOST_PER_LINE);
      await putItem(shop, cart, { ...line, quantity });
    }
    // The guest's choices are the more recent ones.
    const { company, pickup_point_id } = guest.company === null ? cart : guest;
    await updateCart(shop, cart.id, {
      company,
      pickup_point_id,
      payment: guest.payment ?? cart.payment,
      voucher_id: guest.voucher_id ?? cart.voucher_id,
      gift_card_id: guest.gift_card_id ?? cart.gift_card_id,
      gift_id: guest.gift_id ?? cart.gift_id,
      service_ids: guest.service_ids.length > 0 ? guest.service_ids : cart.service_ids,
      details: { ...cart.details, ...guest.details },
      notices: noticesWith(cart, noticesWith(guest, [])),
    });
    await deleteCart(shop, guest.id);
    return cart.id;
  });
}
