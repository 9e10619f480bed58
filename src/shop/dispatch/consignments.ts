import { PAYMENT, paysLater } from '../../common/delivery';
import { mayCollect } from '../../common/destination';
import type { Minor } from '../../common/money';
import { found } from '../../common/refusal';
import type { Consignment } from '../../providers/carriers';
import { type OrderRow, amountDue } from '../orders';

/** Carriers refuse a parcel that weighs nothing or is worth nothing. */
const LEAST_GRAMS = 10;
const LEAST_VALUE = 100;

export function cashOnDelivery(order: OrderRow): Minor {
  return order.payment === PAYMENT.cashOnDelivery ? amountDue(order) : 0;
}

export function mayLeave(order: OrderRow): boolean {
  return paysLater(order) || amountDue(order) === 0;
}

export function hasForeignCash(order: OrderRow): boolean {
  const { company, delivery_address: address, currency } = order;
  return cashOnDelivery(order) > 0 && !mayCollect(company, address.country, currency);
}

/** The whole amount is collected once, with the first parcel. */
export function cashOfParcel(order: OrderRow, position: number): Minor {
  return position === 1 ? cashOnDelivery(order) : 0;
}

export function positionsOf(order: OrderRow): number[] {
  return Array.from({ length: order.parcel_count }, (_, index) => index + 1);
}

/** The shop does not know what is in which parcel, so they share the weight and the value evenly. */
export function consignmentOf(order: OrderRow, position: number): Consignment {
  const shareOf = (whole: number): number => Math.ceil(whole / order.parcel_count);
  const cod = cashOfParcel(order, position);
  const { pickup_point: point, delivery_address: address } = order;
  const place = point && { street: point.street, town: point.city, zip: point.zip };
  return {
    orderNumber: String(order.number),
    reference: position === 1 ? String(order.number) : `${order.number}-${position}`,
    company: found(order.company ?? undefined),
    address: { ...address, ...place },
    email: order.email,
    phone: order.phone,
    pointCode: point?.code,
    weightGrams: Math.max(shareOf(order.weight_grams), LEAST_GRAMS),
    currency: order.currency,
    value: Math.max(shareOf(order.total - order.credited || order.subtotal), cod, LEAST_VALUE),
    cod,
  };
}

export function consignmentsOf(order: OrderRow): Consignment[] {
  return positionsOf(order).map((position) => consignmentOf(order, position));
}
