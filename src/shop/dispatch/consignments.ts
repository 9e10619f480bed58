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

export function consignmentOf(order: OrderRow): Consignment {
  const { pickup_point: point, delivery_address: address } = order;
  const place = point && { street: point.street, town: point.city, zip: point.zip };
  return {
    orderNumber: String(order.number),
    reference: String(order.number),
    company: found(order.company ?? undefined),
    address: { ...address, ...place },
    email: order.email,
    phone: order.phone,
    pointCode: point?.code,
    weightGrams: Math.max(order.weight_grams, LEAST_GRAMS),
    currency: order.currency,
    value: Math.max(order.total - order.credited || order.subtotal, LEAST_VALUE),
    cod: cashOnDelivery(order),
  };
}
