import { PAYMENT, SPOT_PAYMENT } from '../../common/delivery';
import { mayCollect } from '../../common/destination';
import type { Country } from '../../common/markets';
import { type Minor, sum } from '../../common/money';
import { amountOf } from '../../common/quantities';
import { findCredit } from '../credit';
import { chargedPrice } from '../pricing';
import {
  type Parcel,
  findUsableBranch,
  listDeliveryOptions,
  listPaymentOptions,
} from '../shipping';
import type { Shop } from '../shop';
import type { QuotedContents, Quoting } from './quote-contents';
import type { CartRow, Quote } from './types';

type QuotedDelivery = Pick<
  Quote,
  'parcel' | 'deliveryOptions' | 'delivery' | 'branch' | 'paymentOptions' | 'payment' | 'credit'
>;

function parcelOf(
  { settings }: Shop,
  contents: QuotedContents,
): Pick<Parcel, 'weightGrams' | 'leadDays'> {
  const defaultWeight = Math.round(settings['shipping.default_weight_kg'] * 1000);
  const goods = contents.items.filter((item) => item.offer.type !== 'attachment');
  return {
    weightGrams: sum(
      goods.map(({ offer, quantity }) => amountOf(offer.weightGrams ?? defaultWeight, quantity)),
    ),
    leadDays: Math.max(0, ...goods.map((item) => item.offer.leadDays)),
  };
}

export async function quoteDelivery(
  quoting: Quoting,
  contents: QuotedContents,
  country: Country,
): Promise<QuotedDelivery> {
  const { shop, cart, tax, viewer } = quoting;
  const { isShipped, subtotal } = contents;
  const { currency } = viewer;
  const charged = (price: Minor): Minor => chargedPrice(shop.settings, tax, 'standard', price);
  const lapse = (choice: string, cleared: Partial<CartRow>): void => {
    quoting.lapses.push({ message: { key: `cart.lapse.${choice}` }, cleared });
  };

  const parcel = { currency, country, subtotal, ...parcelOf(shop, contents) };
  // Downloads open only once they are paid, so a cart of them alone gains nothing by credit.
  const credit = isShipped ? await findCredit(shop, cart.account_id, currency) : undefined;
  const hasCredit = credit !== undefined;
  const listed = isShipped ? await listDeliveryOptions(shop, parcel, hasCredit) : [];
  const deliveryOptions = listed.map((option) => ({ ...option, price: charged(option.price) }));
  const delivery = deliveryOptions.find((option) => option.company === cart.company);
  if (isShipped && cart.company !== null && !delivery)
    lapse('company', { company: null, pickup_point_id: null });

  const pointId = delivery?.needsPoint ? cart.pickup_point_id : null;
  const branch =
    delivery && pointId
      ? await findUsableBranch(shop, delivery.company, pointId, parcel)
      : undefined;
  if (pointId && !branch) lapse('point', { pickup_point_id: null });

  const paymentOptions = listPaymentOptions(shop.settings, {
    currency,
    isShipped,
    hasCredit,
    delivery,
    branch,
  }).map((option) => ({ ...option, fee: charged(option.fee) }));
  if (cart.isAtCounter)
    paymentOptions.push(...Object.values(SPOT_PAYMENT).map((id) => ({ id, fee: 0 })));
  const payment = paymentOptions.find((option) => option.id === cart.payment);
  const isForeignCash =
    cart.payment === PAYMENT.cashOnDelivery && !mayCollect(cart.company, country, currency);
  if (cart.payment !== null && !payment)
    lapse(isForeignCash ? 'cash' : 'payment', { payment: null });
  return { parcel, deliveryOptions, delivery, branch, paymentOptions, payment, credit };
}
