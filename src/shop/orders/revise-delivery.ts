import { COMPANY, PAYMENT } from '../../common/delivery';
import { mayCollect } from '../../common/destination';
import type { Minor } from '../../common/money';
import { invalidFields } from '../../common/refusal';
import { findCreditTerms } from '../credit';
import { chargedPrice } from '../pricing';
import {
  type DeliveryOption,
  type Parcel,
  type PaymentOption,
  findUsableBranch,
  isAlignedFor,
  listDeliveryOptions,
  listPaymentOptions,
} from '../shipping';
import type { Shop } from '../shop';
import { pickupPointOf } from './insert-order';
import { taxOfOrder } from './revise-by-hand';
import type { OrderRow } from './types';

/** What is left out stays. */
export interface DeliveryChange {
  company?: number;
  /** The public id of a pickup point. */
  point?: string;
  payment?: number;
  /** Without the fee of the payment. It replaces the carrier's price. */
  price?: Minor;
}

const DELIVERY_COLUMNS = [
  ...(['company', 'company_name', 'pickup_point', 'promised_delivery_day'] as const),
  ...(['payment', 'payment_fee', 'shipping', 'is_aligned'] as const),
];

export type DeliveryColumns = Pick<OrderRow, (typeof DELIVERY_COLUMNS)[number]>;

export interface DeliveryChoices {
  parcel: Parcel;
  companies: DeliveryOption[];
  /** Nothing if the shop does not offer the company for this parcel today. */
  delivery?: DeliveryOption;
  branch?: Awaited<ReturnType<typeof findUsableBranch>>;
  payments: PaymentOption[];
}

export function deliveryColumnsOf(order: OrderRow): DeliveryColumns {
  return Object.fromEntries(DELIVERY_COLUMNS.map((name) => [name, order[name]])) as DeliveryColumns;
}

/** What delivery costs without the fee of the payment. */
export function postageOf(order: OrderRow): Minor {
  return order.shipping - order.payment_fee;
}

/** A carrier's limit of weight holds for each of the order's parcels. */
function parcelOf(order: OrderRow): Parcel {
  return {
    currency: order.currency,
    country: order.delivery_address.country,
    subtotal: order.subtotal,
    weightGrams: Math.ceil(order.weight_grams / order.parcel_count),
    leadDays: 0,
    notBefore: order.promised_send_day,
  };
}

/** What the order could change to today, at the prices that its buyer would be charged. */
export async function listDeliveryChoices(
  shop: Shop,
  order: OrderRow,
  change: DeliveryChange,
): Promise<DeliveryChoices> {
  const { settings } = shop;
  const charged = (price: Minor): Minor =>
    chargedPrice(settings, taxOfOrder(order), 'standard', price);
  const parcel = parcelOf(order);
  const isShipped = order.company !== null;
  const hasCredit = isShipped && (await findCreditTerms(shop, order.account_id)) !== undefined;
  // Goods that are collected here do not leave the country, which an exempt supply must.
  const companies = (isShipped ? await listDeliveryOptions(shop, parcel, hasCredit) : [])
    .filter(({ company }) => order.tax_regime !== 'exempt' || company !== COMPANY.personalPickup)
    .map((option) => ({ ...option, price: charged(option.price) }));
  const company = change.company ?? order.company;
  const delivery = companies.find((option) => option.company === company);
  const point = change.point || (company === order.company && order.pickup_point?.code);
  const branch =
    delivery?.needsPoint && point
      ? await findUsableBranch(shop, delivery.company, point, parcel)
      : undefined;
  const takesCash = mayCollect(company, parcel.country, order.currency);
  const context = { currency: order.currency, isShipped, hasCredit, delivery, branch };
  const payments = listPaymentOptions(settings, context)
    .filter(({ id }) => takesCash || id !== PAYMENT.cashOnDelivery)
    .map((option) => ({ ...option, fee: charged(option.fee) }));
  return { parcel, companies, delivery, branch, payments };
}

function withCarrier(order: OrderRow, change: DeliveryChange, choices: DeliveryChoices): OrderRow {
  const { delivery, branch } = choices;
  const isOtherCompany = (change.company ?? order.company) !== order.company;
  if (!isOtherCompany && (!change.point || !order.pickup_point)) return order;
  if (!delivery) throw invalidFields({ company: 'order-life.noSuchCarrier' });
  if (delivery.needsPoint && !branch) {
    throw invalidFields({ package_location: 'cart.missing.package_location' });
  }
  const moved = { ...order, pickup_point: pickupPointOf({ branch }) ?? null };
  if (!isOtherCompany) return branch?.code === order.pickup_point?.code ? order : moved;
  return {
    ...moved,
    company: delivery.company,
    company_name: delivery.name,
    promised_delivery_day: delivery.deliveryDay,
    shipping: delivery.price + order.payment_fee,
  };
}

/**
 * The order with another carrier, point or way of paying. What changes comes at today's price, and
 * what stays keeps its own. The totals are still to be worked out.
 */
export async function reviseDelivery(
  shop: Shop,
  order: OrderRow,
  change: DeliveryChange,
): Promise<OrderRow> {
  const choices = await listDeliveryChoices(shop, order, change);
  const moved = withCarrier(order, change, choices);
  const postage = order.company === null ? 0 : (change.price ?? postageOf(moved));
  const id = change.payment ?? order.payment;
  const payment = choices.payments.find((option) => option.id === id);
  const isOtherPayment = id !== order.payment;
  const movesCash = moved !== order && id === PAYMENT.cashOnDelivery;
  if (!payment && (isOtherPayment || movesCash)) {
    throw invalidFields({ payment: 'order-life.noSuchPayment' });
  }
  if (!payment || !isOtherPayment) return { ...moved, shipping: postage + order.payment_fee };
  return {
    ...moved,
    payment: payment.id,
    payment_fee: payment.fee,
    shipping: postage + payment.fee,
    is_aligned: isAlignedFor(shop.settings, payment.id),
  };
}
