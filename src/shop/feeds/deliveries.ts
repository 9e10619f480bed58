import { addDays } from '../../common/dates';
import { COMPANY, PAYMENT, companyName } from '../../common/delivery';
import { type Country, marketOf } from '../../common/markets';
import { toMinor } from '../../common/money';
import type { FeedDelivery } from '../../formats/feeds';
import { translator } from '../../platform/translations';
import type { Offer } from '../catalog';
import {
  type DeliveryOption,
  type Parcel,
  isWorkingDay,
  listDeliveryOptions,
  paymentFee,
} from '../shipping';
import type { Shop } from '../shop';
import { loadCarrierCodes } from './carriers';
import type { Feed } from './definitions';

/** The ways to send a cart of one piece. Undefined when the shopper could choose none. */
export type QuoteDeliveries = (offer: Offer) => Promise<FeedDelivery[] | undefined>;

function transitDaysOf({ sendDay, deliveryDay }: DeliveryOption, country: Country): number {
  let days = 0;
  for (let day = deliveryDay; day > sendDay; day = addDays(day, -1)) {
    if (isWorkingDay(day, country)) days += 1;
  }
  return days;
}

export async function createDeliveryQuotes(shop: Shop, feed: Feed): Promise<QuoteDeliveries> {
  const { settings } = shop;
  const { country, currency } = marketOf(feed.language);
  const codes = await loadCarrierCodes(shop, feed.site);
  const cashFee = paymentFee(settings, currency, PAYMENT.cashOnDelivery);
  const usualWeight = Math.round(settings['shipping.default_weight_kg'] * 1000);
  const companies = settings['shipping.companies'];
  const priceSteps = companies.flatMap(({ prices }) =>
    prices[currency].map((r) => toMinor(r.from)),
  );
  const weightSteps = companies.map(({ maxWeightKg }) => (maxWeightKg ?? Infinity) * 1000);
  const quotes = new Map<string, FeedDelivery[] | undefined>();

  async function quote(parcel: Parcel): Promise<FeedDelivery[] | undefined> {
    const options = await listDeliveryOptions(shop, parcel);
    if (options.length === 0) return undefined;
    // Listed as a delivery, a pickup at the shop would advertise free shipping.
    return options
      .filter(({ company }) => company !== COMPANY.personalPickup || codes.get(company))
      .sort((a, b) => a.price - b.price)
      .map((option) => ({
        code: codes.get(option.company) ?? '',
        name: companyName(translator(feed.language), option.company, option.name),
        price: option.price,
        cashPrice: option.payments.includes(PAYMENT.cashOnDelivery) ? option.price + cashFee : null,
        transitDays: transitDaysOf(option, country),
        arrivesOn: option.deliveryDay,
      }));
  }

  return async ({ type, price, leadDays, ...offer }) => {
    if (type === 'attachment') return [];
    const weightGrams = offer.weightGrams ?? usualWeight;
    // Parcels between the same steps of price and weight get the same quote, so it is made once.
    const key = [
      priceSteps.filter((step) => step <= price.amount).length,
      weightSteps.filter((step) => step < weightGrams).length,
      leadDays,
    ].join();
    if (!quotes.has(key)) {
      const parcel = { country, currency, subtotal: price.amount, weightGrams, leadDays };
      quotes.set(key, await quote(parcel));
    }
    return quotes.get(key);
  };
}
