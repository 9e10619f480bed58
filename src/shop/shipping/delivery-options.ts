import type { Day } from '../../common/dates';
import { COMPANY, PAYMENT, PICKUP_COMPANIES } from '../../common/delivery';
import { mayCollect } from '../../common/destination';
import type { Country } from '../../common/markets';
import { type Currency, type Minor, toMinor } from '../../common/money';
import { HOME_COUNTRY } from '../pricing';
import type { Settings } from '../settings';
import type { Shop } from '../shop';
import { type ChosenBranch, companiesWithBranches, findOpenBranch } from './branches';
import { awaitedCarrier } from './connections';
import { configuredPayments, paymentFee } from './payment-methods';
import { promiseDeliveryDay, promiseSendDay } from './promised-dates';

type Company = Settings['shipping.companies'][number];

/** What is to be sent, and where. */
export interface Parcel {
  currency: Currency;
  country: Country;
  subtotal: Minor;
  weightGrams: number;
  leadDays: number;
  /** The day for which an order that is already placed was promised. */
  notBefore?: Day | null;
}

export interface DeliveryOption {
  company: number;
  /** The owner's name for it; empty for the built-in one. */
  name: string;
  note: string;
  /** Without the fee of any payment. */
  price: Minor;
  /** The range of subtotals in which the price holds; the upper bound is excluded. */
  amountMin: Minor;
  amountMax: Minor | null;
  /** The subtotal from which it is free, if that is still ahead. */
  freeFrom: Minor | null;
  payments: number[];
  needsPoint: boolean;
  sendDay: Day;
  deliveryDay: Day;
}

export interface PaymentOption {
  id: number;
  fee: Minor;
}

/** The companies that deliver in one country only, whatever the currency. */
const ONLY_COUNTRY: Record<number, Country | undefined> = {
  [COMPANY.post]: 'sk',
  [COMPANY.expressCourier]: 'sk',
  [COMPANY.postOffice]: 'sk',
  [COMPANY.spsPoint]: 'sk',
  [COMPANY.ppl]: 'cz',
  [COMPANY.pplPoint]: 'cz',
  [COMPANY.czechPost]: 'cz',
  [COMPANY.balikovna]: 'cz',
};

function priceRangeOf(
  company: Company,
  parcel: Parcel,
): Pick<DeliveryOption, 'price' | 'amountMin' | 'amountMax' | 'freeFrom'> | undefined {
  const ranges = company.prices[parcel.currency]
    .map(({ from, price }) => ({
      from: toMinor(from),
      price: price === null ? null : toMinor(price),
    }))
    .sort((a, b) => a.from - b.from);
  const current = ranges.findLast((range) => range.from <= parcel.subtotal);
  if (!current || current.price === null) return undefined;
  const ahead = ranges.filter((range) => range.from > parcel.subtotal);
  const free = current.price > 0 ? ahead.find((range) => range.price === 0) : undefined;
  return {
    price: current.price,
    amountMin: current.from,
    amountMax: ahead[0]?.from ?? null,
    freeFrom: free?.from ?? null,
  };
}

function carries(settings: Settings, company: Company, parcel: Parcel): boolean {
  const isTooHeavy =
    company.maxWeightKg !== null && parcel.weightGrams > company.maxWeightKg * 1000;
  const isOutOfReach = parcel.country !== (ONLY_COUNTRY[company.id] ?? parcel.country);
  return company.enabled && !isTooHeavy && !isOutOfReach && !awaitedCarrier(settings, company.id);
}

export async function listDeliveryOptions(
  shop: Shop,
  parcel: Parcel,
  hasCredit = false,
): Promise<DeliveryOption[]> {
  const { settings } = shop;
  const withBranches = await companiesWithBranches(shop, parcel.country);
  const configured = configuredPayments(settings, parcel.currency, hasCredit);
  const soonest = promiseSendDay(settings, shop.clock.now(), parcel.leadDays);
  const sendDay = parcel.notBefore && parcel.notBefore > soonest ? parcel.notBefore : soonest;
  return settings['shipping.companies'].flatMap((company) => {
    const range = carries(settings, company, parcel) ? priceRangeOf(company, parcel) : undefined;
    const needsPoint = PICKUP_COMPANIES.includes(company.id);
    const takesCash = mayCollect(company.id, parcel.country, parcel.currency);
    const payments = configured
      .filter((payment) => payment === PAYMENT.invoice || company.payments.includes(payment))
      .filter((payment) => takesCash || payment !== PAYMENT.cashOnDelivery);
    if (!range || payments.length === 0 || (needsPoint && !withBranches.includes(company.id)))
      return [];
    const transitDays = company.transitDays + (parcel.country === HOME_COUNTRY ? 0 : 1);
    const deliveryDay = promiseDeliveryDay(sendDay, transitDays, parcel.country);
    const { id, name, note } = company;
    return [{ company: id, name, note, ...range, payments, needsPoint, sendDay, deliveryDay }];
  });
}

/** The chosen branch, if it is open, in the right country and takes a parcel of this weight. */
export async function findUsableBranch(
  shop: Shop,
  company: number,
  id: string,
  parcel: Parcel,
): Promise<ChosenBranch | undefined> {
  const branch = await findOpenBranch(shop, company, id);
  const takesWeight = parcel.weightGrams <= (branch?.maxWeightGrams ?? Infinity);
  return branch?.country === parcel.country && takesWeight ? branch : undefined;
}

export interface PaymentContext {
  currency: Currency;
  /** False for a cart of downloads, where there is nobody to hand cash to. */
  isShipped: boolean;
  /** Whether the buyer may pay on invoice. */
  hasCredit?: boolean;
  delivery?: DeliveryOption;
  branch?: ChosenBranch;
}

export function listPaymentOptions(settings: Settings, context: PaymentContext): PaymentOption[] {
  const takesCash = context.isShipped && context.branch?.takesCash !== false;
  return (
    context.delivery?.payments ?? configuredPayments(settings, context.currency, context.hasCredit)
  )
    .filter((id) => takesCash || id !== PAYMENT.cashOnDelivery)
    .map((id) => ({ id, fee: paymentFee(settings, context.currency, id) }));
}
