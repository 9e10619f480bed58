import type { Address } from './addresses';
import { CARRIER_COMPANIES, COMPANY, type PickupPoint } from './delivery';
import { type Country, MARKETS } from './markets';
import type { Currency } from './money';

interface Delivered {
  company: number | null;
  pickup_point: PickupPoint | null;
  delivery_address: Address;
}

/** The buyer's own address, unless the order is collected somewhere or holds only downloads. */
export function homeDeliveryOf(order: Delivered): Address | undefined {
  const isCollected = order.pickup_point !== null || order.company === COMPANY.personalPickup;
  return order.company === null || isCollected ? undefined : order.delivery_address;
}

/** Where the parcel goes: to the recipient at a pickup point, or home. */
export function destinationOf(order: Delivered): Address | undefined {
  const { pickup_point: point, delivery_address: address } = order;
  if (!point) return homeDeliveryOf(order);
  return {
    ...address,
    companyName: point.name,
    street: point.street,
    town: point.city,
    zip: point.zip,
  };
}

/** A carrier collects only the money of the country in which it hands the parcel over. */
export function mayCollect(company: number | null, country: Country, currency: Currency): boolean {
  const isCarrier = company !== null && CARRIER_COMPANIES.includes(company);
  return !isCarrier || MARKETS[country].currency === currency;
}
