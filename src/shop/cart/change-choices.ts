import type { Country } from '../../common/markets';
import type { Phrase } from '../../common/phrases';
import { invalid, invalidFields, notFound } from '../../common/refusal';
import { hasGiftCards, looksLikeCardCode, tryCardCode } from '../gift-cards';
import { findVoucherByCode, listServices } from '../promotions';
import { type Shop, transact } from '../shop';
import { ensureCart, findCartRow, updateCart } from './carts';
import { quoteCart } from './quote';
import type { Cart, CartRow, Quote, Shopper } from './types';

type Changes = Partial<CartRow>;

/** Stores the changes that `decide` returns, and returns the cart's id. */
function changeCart(
  shop: Shop,
  shopper: Shopper,
  decide: (shop: Shop, cart: Cart) => Promise<Changes>,
): Promise<number> {
  return transact(shop, async (shop) => {
    const cart = await ensureCart(shop, shopper);
    await updateCart(shop, cart.id, await decide(shop, cart));
    return cart.id;
  });
}

function quoteWith(shop: Shop, shopper: Shopper, cart: Cart, changes: Changes): Promise<Quote> {
  return quoteCart(shop, shopper.viewer, { ...cart, ...changes });
}

export interface ShippingChoice {
  company?: number;
  payment?: number;
  package_location?: string;
  country?: Country;
}

/** What is named must be on offer. An earlier choice that no longer fits lapses with a message. */
export function chooseShipping(
  shop: Shop,
  shopper: Shopper,
  choice: ShippingChoice,
): Promise<number> {
  return changeCart(shop, shopper, async (shop, cart) => {
    const company = choice.company ?? cart.company;
    const keptPoint = company === cart.company ? cart.pickup_point_id : null;
    const changes = {
      company,
      payment: choice.payment ?? cart.payment,
      pickup_point_id: choice.package_location ?? keptPoint,
      country: choice.country ?? cart.country,
    };
    const quote = await quoteWith(shop, shopper, cart, changes);
    if (choice.country && quote.parcel.country !== choice.country)
      throw invalidFields({ country: 'cart.errors.country' });
    if (choice.company !== undefined && !quote.delivery)
      throw invalidFields({ company: 'cart.errors.company' });
    if (choice.package_location && !quote.branch)
      throw invalidFields({ package_location: 'cart.errors.point' });
    if (
      choice.payment !== undefined &&
      !quote.paymentOptions.some(({ id }) => id === choice.payment)
    )
      throw invalidFields({ payment: 'cart.errors.payment' });
    if (choice.payment !== undefined && quote.credit?.fault)
      throw invalidFields({ payment: quote.credit.fault });
    return changes;
  });
}

export interface VoucherCheck {
  cartId: number;
  /** Why the code does not apply. The cart is then left without a voucher. */
  fault?: Phrase;
}

/** An empty code removes the voucher. */
export async function applyVoucher(
  shop: Shop,
  shopper: Shopper,
  code: string,
): Promise<VoucherCheck> {
  let fault: Phrase | undefined;
  const cartId = await changeCart(shop, shopper, async (shop, cart) => {
    if (code === '' && cart.voucher_id === null) fault = { key: 'cart.voucher.empty' };
    if (code === '') return { voucher_id: null };
    const id = (await findVoucherByCode(shop, code))?.id ?? 0;
    const { lapses } = await quoteWith(shop, shopper, cart, { voucher_id: id });
    fault = lapses.find((lapse) => lapse.cleared?.voucher_id === null)?.reason;
    return { voucher_id: fault ? null : id };
  });
  return { cartId, fault };
}

export interface CodeCheck extends VoucherCheck {
  isGiftCard?: boolean;
}

/** The cart has one field for both codes. A card, good or bad, leaves the voucher as it is. */
export async function applyCode(
  shop: Shop,
  shopper: Shopper,
  code: string,
  network: string,
): Promise<CodeCheck> {
  const isGiftCard =
    looksLikeCardCode(code) && (await hasGiftCards(shop)) && !(await findVoucherByCode(shop, code));
  if (!isGiftCard) return applyVoucher(shop, shopper, code);
  const id = (await tryCardCode(shop, code, network))?.id ?? 0;
  let fault: Phrase | undefined;
  const cartId = await changeCart(shop, shopper, async (shop, cart) => {
    const { lapses } = await quoteWith(shop, shopper, cart, { gift_card_id: id });
    fault = lapses.find((lapse) => lapse.cleared?.gift_card_id === null)?.reason;
    return fault ? {} : { gift_card_id: id };
  });
  return { cartId, fault, isGiftCard };
}

export function dropGiftCard(shop: Shop, shopper: Shopper): Promise<number> {
  return changeCart(shop, shopper, () => Promise.resolve({ gift_card_id: null }));
}

/** No id gives the gift back. */
export function chooseGift(shop: Shop, shopper: Shopper, id: number | undefined): Promise<number> {
  return changeCart(shop, shopper, async (shop, cart) => {
    if (!id) return { gift_id: null };
    const quote = await quoteWith(shop, shopper, cart, { gift_id: id });
    if (!quote.offeredGifts.some((gift) => gift.id === id)) throw notFound();
    if (!quote.gift) throw invalid('gift_out_of_range', 'cart.errors.gift');
    return { gift_id: id };
  });
}

/** Replaces the earlier service of the same group. */
export function chooseService(
  shop: Shop,
  shopper: Shopper,
  id: number,
  isRemoved = false,
): Promise<number> {
  return changeCart(shop, shopper, async (shop, cart) => {
    if (isRemoved) return { service_ids: cart.service_ids.filter((held) => held !== id) };
    const services = await listServices(shop, shopper.viewer);
    const chosen = services.find((service) => service.id === id);
    if (!chosen) throw notFound();
    const kept = services.filter(
      (service) => service.group !== chosen.group && cart.service_ids.includes(service.id),
    );
    return { service_ids: [...kept, chosen].map((service) => service.id) };
  });
}

/** Keeps what was typed into the order form. */
export async function keepDetails(
  shop: Shop,
  shopper: Shopper,
  details: CartRow['details'],
  country?: Country,
): Promise<void> {
  await transact(shop, async (shop) => {
    const cart = await findCartRow(shop, shopper);
    if (cart) await updateCart(shop, cart.id, { details, country: country ?? cart.country });
  });
}
