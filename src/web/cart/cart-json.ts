import { COMPANY, PAYMENT, companyName, paymentName } from '../../common/delivery';
import { maskCode } from '../../common/gift-cards';
import { mediumImagePath } from '../../common/images';
import { sum, toMajor } from '../../common/money';
import { productPath } from '../../common/paths';
import { type Phrase, say } from '../../common/phrases';
import { amountOf } from '../../common/quantities';
import {
  type CartNotice,
  type Quote,
  type QuotedItem,
  hasShortage,
  reviewCart,
} from '../../shop/cart';
import { type CategoryTree, loadCategoryTree } from '../../shop/catalog';
import type { OfferedGift } from '../../shop/promotions';
import type { Answers } from '../api/descriptions';
import { ruleJson } from '../catalog/product-json';
import type { Visit } from '../core/visit';
import { type IconFile, iconPath } from '../layout/icon-files';
import { chosenOptionJson } from '../../shop/options';
import type { GiftMotivationJson, CartItemJson, CartJson } from './answers';
import { shopperOf } from './shopper';

const COMPANY_ICONS: Record<number, IconFile> = {
  [COMPANY.post]: 'mail',
  [COMPANY.courier]: 'truck',
  [COMPANY.personalPickup]: 'store',
  [COMPANY.expressCourier]: 'truck',
  [COMPANY.postOffice]: 'mail',
  [COMPANY.packeta]: 'map-pin',
  [COMPANY.glsPoint]: 'map-pin',
  [COMPANY.packetaHome]: 'truck',
  [COMPANY.dpd]: 'truck',
  [COMPANY.dpdPoint]: 'map-pin',
  [COMPANY.sps]: 'truck',
  [COMPANY.spsPoint]: 'map-pin',
  [COMPANY.ppl]: 'truck',
  [COMPANY.pplPoint]: 'map-pin',
  [COMPANY.czechPost]: 'mail',
  [COMPANY.balikovna]: 'map-pin',
};

const PAYMENT_ICONS: Record<number, IconFile> = {
  [PAYMENT.cashOnDelivery]: 'banknote',
  [PAYMENT.transfer]: 'landmark',
  [PAYMENT.invoice]: 'landmark',
  [PAYMENT.card]: 'credit-card',
  [PAYMENT.instalments]: 'calendar',
};

export function noticeMessages({ t }: Visit, notices: CartNotice[]): string[] {
  return notices.map(({ message, reason }) =>
    reason ? `${say(t, message)} ${say(t, reason)}` : say(t, message),
  );
}

function itemJson(visit: Visit, tree: CategoryTree, item: QuotedItem): CartItemJson {
  const { offer } = item;
  const category = offer.categoryId === null ? undefined : tree.byId.get(offer.categoryId);
  return {
    id: offer.id,
    line: item.key,
    name: offer.name,
    options: item.options.map(chosenOptionJson),
    no_withdrawal: item.isNoWithdrawal,
    quantity: item.quantity,
    ...ruleJson(offer),
    price_active: toMajor(item.unitPrice),
    price_is_b2c: offer.price.isRetailFallback,
    total: toMajor(amountOf(item.unitPrice, item.quantity)),
    product_quantity: offer.stock,
    product_cart_limit: offer.cartLimit,
    manufactured: offer.isManufactured,
    available: item.available,
    product: {
      id: offer.id,
      type: offer.type,
      category: category?.name ?? null,
      categoryCanonical: category?.slug ?? null,
      slug: offer.slug,
      url: visit.href(productPath(offer)),
      image_medium: offer.picture && mediumImagePath(offer.picture.file),
    },
  };
}

function voucherJson({ voucher: applied, priced }: Quote): CartJson['voucher'] {
  if (!applied) return null;
  const applicable = sum(
    priced.lines.filter((line) => line.isDiscountable).map((line) => line.amount - line.dealSaving),
  );
  const { code, type } = applied.voucher;
  return { code, type, value: toMajor(applied.value), applicablePrice: toMajor(applicable) };
}

function giftCardJson({ giftCard, toPay }: Quote): Pick<CartJson, 'gift_card'> {
  if (!giftCard) return {};
  const amounts = { amount: toMajor(giftCard.amount), left: toMajor(giftCard.left) };
  return { gift_card: { name: maskCode(giftCard.card.code), ...amounts, to_pay: toMajor(toPay) } };
}

export async function cartJson(visit: Visit, quote: Quote, warning?: Phrase): Promise<CartJson> {
  const { priced } = quote;
  const tree = await loadCategoryTree(visit.shop, visit.language);
  return {
    quantity: quote.quantity,
    items: quote.items.map((item) => itemJson(visit, tree, item)),
    services: quote.services.map(({ group, id, price }) => ({ group, id, price: toMajor(price) })),
    voucher: voucherJson(quote),
    three_for_two_saving: toMajor(priced.dealSaving),
    subtotal: toMajor(priced.subtotal),
    voucher_price: toMajor(priced.discount),
    price_shipping: toMajor(priced.shipping),
    price_alignment: toMajor(priced.alignment),
    total: toMajor(priced.total),
    ...(quote.voucherLoss > 0 && { voucher_loss: toMajor(quote.voucherLoss) }),
    ...giftCardJson(quote),
    currency: quote.viewer.currency,
    company: quote.delivery?.company ?? null,
    payment: quote.payment?.id ?? null,
    package_location: quote.branch?.code ?? null,
    messages: [
      ...(warning ? [say(visit.t, warning)] : []),
      ...noticeMessages(visit, quote.lapses),
      ...(hasShortage(quote) ? [visit.t('cart.stockExcess')] : []),
    ],
  };
}

export async function currentCartJson(visit: Visit, warning?: Phrase): Promise<CartJson> {
  const { quote } = await reviewCart(visit.shop, shopperOf(visit));
  return cartJson(visit, quote, warning);
}

export function motivationJson(gift: OfferedGift): GiftMotivationJson {
  return {
    id: gift.id,
    amount_min: toMajor(gift.amountMin),
    amount_max: gift.amountMax === null ? null : toMajor(gift.amountMax),
    item: {
      id: gift.id,
      value: gift.name,
      price: toMajor(gift.worth),
      image: gift.picture?.file ?? null,
    },
  };
}

/** Every pair of a company and a payment that this cart may choose, with its price. */
export function shippingJson(
  { t }: Visit,
  quote: Quote,
  feeOf: (payment: number) => number,
): Answers['GET /api/cart/shipping'] {
  const { deliveryOptions, paymentOptions, delivery, branch } = quote;
  const pairs = deliveryOptions.flatMap((option) =>
    option.payments.map((payment) => ({
      company: option.company,
      payment,
      amountMin: toMajor(option.amountMin),
      amountMax: option.amountMax === null ? null : toMajor(option.amountMax),
      price: toMajor(option.price + feeOf(payment)),
    })),
  );
  const items = pairs
    .filter(
      (pair) =>
        pair.company !== delivery?.company || paymentOptions.some(({ id }) => id === pair.payment),
    )
    .map((pair, sort) => ({ ...pair, sort }));
  return {
    items,
    total: items.length,
    companies: deliveryOptions.map(({ company, name }) => ({
      id: company,
      name: companyName(t, company, name),
      image: iconPath(COMPANY_ICONS[company] ?? 'package'),
    })),
    payments: paymentOptions.map(({ id }) => ({
      id,
      name: paymentName(t, id),
      image: iconPath(PAYMENT_ICONS[id] ?? 'wallet'),
    })),
    company: delivery?.company ?? null,
    payment: quote.payment?.id ?? null,
    post: delivery?.company === COMPANY.postOffice ? (branch?.name ?? null) : null,
    package_location: branch?.code ?? null,
    package_address: branch ? `${branch.street}, ${branch.zip} ${branch.city}` : null,
    country: quote.parcel.country,
  };
}
