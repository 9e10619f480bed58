import { isBusiness } from './accounting';
import type { Address } from './addresses';

/** Each of these stands on Today, with a text that says what to do. */
export const OPEN_STATES = [
  'waiting',
  'no_provider',
  'no_tax_number',
  'refused',
  'unsure',
  'earlier',
] as const;

/** What staff may say of a document that the shop has not sent. */
export const STAFF_ENDINGS = ['by_hand', 'not_needed'] as const;

export type OpenState = (typeof OPEN_STATES)[number];
export type StaffEnding = (typeof STAFF_ENDINGS)[number];
export type EInvoiceState = OpenState | StaffEnding | 'sent';

export function isOpenState(state: string): state is OpenState {
  return OPEN_STATES.some((open) => open === state);
}

export function isSlovakBusiness(buyer: Address): boolean {
  return buyer.country === 'sk' && isBusiness(buyer);
}

export function eInvoicePath(invoiceId: number): string {
  return `/admin/invoices/${invoiceId}/electronic`;
}
