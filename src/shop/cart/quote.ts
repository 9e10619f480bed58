import { dayOf } from '../../common/dates';
import { COMPANY, PAYMENT } from '../../common/delivery';
import { isPresent } from '../../common/lists';
import type { Country } from '../../common/markets';
import type { Minor } from '../../common/money';
import type { VatClass } from '../../common/vat';
import { sha256 } from '../../platform/tokens';
import type { Viewer } from '../catalog';
import { limitFault } from '../credit';
import type { GiftCard } from '../gift-cards';
import { type Discount, chargedVatRate, pricePurchase, taxOf } from '../pricing';
import { VOUCHER_TYPE } from '../promotions';
import { openCountries } from '../settings';
import { isAlignedFor } from '../shipping';
import type { Shop } from '../shop';
import { countGoods } from './quantity-rules';
import {
  type Quoting,
  loadLineOffers,
  quoteContents,
  quoteGift,
  quoteVoucher,
} from './quote-contents';
import { quoteDelivery } from './quote-delivery';
import { quoteGiftCard, withGiftCard } from './quote-gift-card';
import type { Cart, LoadedCart, Quote, QuoteLine } from './types';

type Choices = Omit<Quote, 'priced' | 'voucherLoss' | 'toPay' | 'fingerprint'>;

function linesOf(shop: Shop, { items, services, gift, voucher, tax }: Choices): QuoteLine[] {
  const coversAll = voucher?.coveredIds === null;
  const taxed = (vatClass: VatClass): Pick<QuoteLine, 'vatClass' | 'vatRate'> => ({
    vatClass,
    vatRate: chargedVatRate(shop.settings, tax, vatClass),
  });
  const goodsLines = items.map((item): QuoteLine => {
    const { offer, quantity, unitPrice, breaks } = item;
    const isCovered = coversAll || Boolean(voucher?.coveredIds?.has(offer.id));
    const isDiscountable = isCovered && !voucher?.couponIds.has(offer.id);
    return {
      kind: 'goods',
      id: offer.id,
      name: offer.name,
      offer,
      options: item.options,
      isNoWithdrawal: item.isNoWithdrawal,
      quantity,
      unitPrice,
      breaks,
      ...taxed(offer.vatClass),
      ...(offer.isGiftCard && { vatRate: null }),
      isGoods: true,
      dealId: offer.deal?.id,
      isDiscountable,
    };
  });
  const serviceLines = services.map(({ id, name, price, vatClass }): QuoteLine => {
    return {
      kind: 'service',
      id,
      name,
      quantity: 1,
      unitPrice: price,
      ...taxed(vatClass),
      isGoods: false,
      isDiscountable: coversAll,
    };
  });
  const giftLines = [gift, voucher?.gift].filter(isPresent).map(({ id, name }): QuoteLine => {
    return {
      kind: 'gift',
      id,
      name,
      quantity: 1,
      unitPrice: 0,
      ...taxed('standard'),
      isGoods: false,
      isDiscountable: false,
    };
  });
  return [...goodsLines, ...serviceLines, ...giftLines];
}

function discountOf({ voucher, delivery }: Choices): Discount | undefined {
  switch (voucher?.voucher.type) {
    case VOUCHER_TYPE.amount:
      return { kind: 'amount', amount: voucher.value };
    case VOUCHER_TYPE.percent:
      return { kind: 'percent', percent: voucher.value / 100 };
    case VOUCHER_TYPE.shipping:
      // The company's own price, so the fee for cash on delivery stays.
      return { kind: 'shipping', amount: delivery?.price ?? 0 };
    default:
      return undefined;
  }
}

function lossOf({ voucher }: Choices, discount: Minor): Minor {
  if (voucher?.voucher.type !== VOUCHER_TYPE.amount) return 0;
  return voucher.value - discount;
}

function fingerprintOf(seen: unknown[]): string {
  return sha256(JSON.stringify(seen)).slice(0, 16);
}

function price(shop: Shop, choices: Choices): Quote {
  const { viewer, delivery, payment, branch, voucher } = choices;
  const shipping = (delivery?.price ?? 0) + (payment?.fee ?? 0);
  const priced = pricePurchase({
    currency: viewer.currency,
    lines: linesOf(shop, choices),
    shipping: choices.items.length > 0 ? shipping : 0,
    discount: discountOf(choices),
    isAligned: isAlignedFor(shop.settings, payment?.id),
  });
  const lines = priced.lines.map((line) => [line.kind, line.id, line.quantity, line.unitPrice]);
  const seen = [
    viewer.currency,
    priced.total,
    lines,
    voucher?.voucher.id,
    delivery?.company,
    branch?.code,
    payment?.id,
    ...choices.items.flatMap((item) => (item.options.length > 0 ? item.key : [])),
    ...choices.items.flatMap((item) => (item.isNoWithdrawal ? item.offer.id : [])),
    // Goods that sell out meanwhile can still be ordered, but not for the day that was shown.
    ...choices.items.flatMap(({ offer }) => (offer.backorderUse.length > 0 ? offer.leadDays : [])),
  ];
  return {
    ...choices,
    priced,
    voucherLoss: lossOf(choices, priced.discount),
    toPay: priced.total,
    fingerprint: fingerprintOf(seen),
  };
}

/** A card that covers the order needs no other way of paying, and so no fee for one. */
function priceWithCard(shop: Shop, choices: Choices, card: GiftCard): Quote {
  const alone = withGiftCard(shop, price(shop, { ...choices, payment: undefined }), card);
  const quote = alone.toPay === 0 ? alone : withGiftCard(shop, price(shop, choices), card);
  return { ...quote, fingerprint: fingerprintOf([quote.fingerprint, card.id, quote.toPay]) };
}

/** Payment on invoice lapses when the cart has outgrown what is left of the buyer's limit. */
function withinCredit(choices: Choices, priceOf: (choices: Choices) => Quote): Quote {
  const quote = priceOf(choices);
  const { credit, payment, viewer, lapses } = quote;
  if (!credit || payment?.id !== PAYMENT.invoice) return quote;
  const fault = limitFault('credit.cartOverLimit', credit, quote.toPay, viewer);
  if (!fault) return quote;
  return priceOf({
    ...choices,
    payment: undefined,
    credit: { ...credit, fault },
    lapses: [...lapses, { message: fault, cleared: { payment: null } }],
  });
}

/** Only a wholesale buyer chooses; everyone else gets the country of the page's market. */
export function deliveryCountries(shop: Shop, viewer: Viewer): Country[] {
  return viewer.tier === 'wholesale' ? openCountries(shop.settings) : [viewer.country];
}

export function deliveryCountryOf(
  shop: Shop,
  viewer: Viewer,
  cart: Pick<Cart, 'country'>,
): Country {
  return deliveryCountries(shop, viewer).find((each) => each === cart.country) ?? viewer.country;
}

/** Prices the cart as things stand, changing nothing. What no longer holds is in `lapses`. */
export async function quoteCart(
  shop: Shop,
  viewer: Viewer,
  cart: Cart,
  loadedOffers?: LoadedCart['offers'],
): Promise<Quote> {
  const offers = loadedOffers ?? (await loadLineOffers(shop, viewer, cart.items));
  const country = deliveryCountryOf(shop, viewer, cart);
  const tax = taxOf(shop.settings, {
    deliveryCountry: country,
    day: dayOf(shop.clock.now()),
    isConfirmedBusiness:
      viewer.tier === 'wholesale' &&
      cart.vat_proof !== null &&
      cart.company !== COMPANY.personalPickup,
  });
  const quoting: Quoting = { shop, viewer, cart, offers, tax, lapses: [] };
  const contents = await quoteContents(quoting);
  const { subtotal, ...shown } = contents;
  const card = await quoteGiftCard(quoting, contents);
  const choices = {
    viewer,
    tax,
    ...shown,
    quantity: countGoods(contents.items),
    voucher: await quoteVoucher(quoting, contents),
    ...(await quoteGift(quoting, contents)),
    ...(await quoteDelivery(quoting, contents, country)),
    lapses: quoting.lapses,
  };
  return withinCredit(choices, (choices) =>
    card ? priceWithCard(shop, choices, card) : price(shop, choices),
  );
}

export function hasShortage(quote: Quote): boolean {
  return quote.items.some((item) => item.available !== null);
}

/** The first choice of step 2 that the order still lacks. A total of zero needs no payment. */
export function missingChoice(
  quote: Quote,
): 'company' | 'package_location' | 'payment' | undefined {
  if (quote.isShipped && !quote.delivery) return 'company';
  if (quote.delivery?.needsPoint && !quote.branch) return 'package_location';
  return quote.toPay > 0 && !quote.payment ? 'payment' : undefined;
}
