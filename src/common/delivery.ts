import type { Country } from './markets';
import type { Translate } from './phrases';

export const COMPANY = {
  post: 0,
  courier: 1,
  personalPickup: 2,
  expressCourier: 8,
  postOffice: 9,
  packeta: 10,
  agreedDelivery: 13,
  glsPoint: 14,
  packetaHome: 15,
  dpd: 16,
  dpdPoint: 17,
  sps: 18,
  spsPoint: 19,
  ppl: 20,
  pplPoint: 21,
  czechPost: 22,
  balikovna: 23,
} as const;

export const PICKUP_COMPANIES: readonly number[] = [
  COMPANY.postOffice,
  COMPANY.packeta,
  COMPANY.glsPoint,
  COMPANY.dpdPoint,
  COMPANY.spsPoint,
  COMPANY.pplPoint,
  COMPANY.balikovna,
];

/** Parcels of these go through a carrier; any other company is the owner's own kind of delivery. */
export const CARRIER_COMPANIES: readonly number[] = [
  COMPANY.post,
  COMPANY.courier,
  COMPANY.expressCourier,
  COMPANY.packetaHome,
  COMPANY.dpd,
  COMPANY.sps,
  COMPANY.ppl,
  COMPANY.czechPost,
  ...PICKUP_COMPANIES,
];

export const PAYMENT = {
  cashOnDelivery: 1,
  transfer: 2,
  card: 10,
  instalments: 20,
  online: 30,
  invoice: 40,
} as const;

/** Those that the owner ticks for each company. Payment on invoice goes by the buyer instead. */
export const PAYMENT_IDS: readonly number[] = Object.values(PAYMENT).filter(
  (id) => id !== PAYMENT.invoice,
);

/** With these, goods leave before their money has come. */
export const LATER_PAYMENTS: readonly number[] = [PAYMENT.cashOnDelivery, PAYMENT.invoice];

export function paysLater({ payment }: { payment: number | null }): boolean {
  return payment !== null && LATER_PAYMENTS.includes(payment);
}

/** Money that staff take as they place an order. No shopper can choose these. */
export const SPOT_PAYMENT = { cash: 60, card: 61 } as const;

export function isCash(payment: number | null | undefined): boolean {
  return payment === PAYMENT.cashOnDelivery || payment === SPOT_PAYMENT.cash;
}

/** A branch as an order freezes it. */
export interface PickupPoint {
  /** The carrier's own id. */
  code: string;
  name: string;
  place: string;
  street: string;
  city: string;
  zip: string;
  country: Country;
}

/** The owner's name for the company if there is one, else the built-in one. */
export function companyName(t: Translate, id: number, ownName = ''): string {
  const isBuiltIn = Object.values<number>(COMPANY).includes(id);
  return ownName || t(`shipping.company.${isBuiltIn ? id : 'own'}`);
}

export function paymentName(t: Translate, id: number | null): string {
  return t(`shipping.payment.${id ?? 'none'}`);
}
