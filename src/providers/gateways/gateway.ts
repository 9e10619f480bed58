import type { Address } from '../../common/addresses';
import type { Instant } from '../../common/dates';
import type { FormValues } from '../../common/forms';
import type { Language } from '../../common/markets';
import type { Currency, Minor } from '../../common/money';
import type { ValuesOf } from '../../common/settings';

export type GatewayMethod = 'card' | 'bank' | 'instalments' | 'any';

export interface PaymentRequest {
  method: GatewayMethod;
  amount: Minor;
  currency: Currency;
  orderNumber: number;
  title: string;
  language: Language;
  email: string;
  phone: string;
  billing: Address;
  delivery: Address;
  handover: 'address' | 'pickup' | 'download';
  /** Where the buyer comes back to, whatever the outcome. */
  returnUrl: string;
  /** Where they come back to by the gateway's own "back" link. */
  backUrl: string;
  /** For a gateway that is told with each payment where to call back. */
  callbackUrl: string;
  expiresAt: Instant;
}

export interface CreatedPayment {
  externalId: string;
  /** Where the buyer pays. */
  url: string;
}

/** `processing`: the buyer has done their part, but the money is not confirmed yet. */
export type GatewayStatus = 'open' | 'processing' | 'paid' | 'failed';

export interface GatewayPayment {
  externalId: string;
  status: GatewayStatus;
  amount: Minor;
  currency: string;
  isTest: boolean;
}

export interface Callback {
  fields: FormValues;
  rawBody: Buffer;
  headers: Record<string, string | string[] | undefined>;
  receivedAt: Instant;
}

/** What a callback gives cause to ask the gateway about. Nothing else in it is believed. */
export interface CallbackNews {
  paymentId?: string;
  hasFailedRefund?: boolean;
}

/** `failed`: the gateway took the refund, the buyer's bank did not, and the money is back. */
export type RefundStatus = 'done' | 'pending' | 'failed';

export interface RefundRequest {
  externalId: string;
  amount: Minor;
  currency: Currency;
  isTest: boolean;
  /** The same for every try of one refund. */
  key: string;
}

export interface ListedRefund {
  amount: Minor;
  status: RefundStatus;
}

/** Every call may throw a `ServiceFailure`, after which its outcome is unknown. */
export interface Gateway {
  isTest: boolean;
  /** Whether asking for the same refund again is sure to send the money only once. */
  canRepeatRefund: boolean;
  /** For so long after a payment, a refund of it may be refused only for coming too soon. */
  refundWait?: number;
  create(request: PaymentRequest): Promise<CreatedPayment>;
  status(externalId: string): Promise<GatewayPayment>;
  readCallback(callback: Callback): Promise<CallbackNews>;
  /** Tries the credentials with a call that only reads. */
  verify?(): Promise<void>;
  refund(request: RefundRequest): Promise<RefundStatus>;
  /** Of a gateway whose refunds can fail after they were done. Nothing for one never sent. */
  refundStatus?(request: RefundRequest): Promise<RefundStatus | undefined>;
  /** Of a gateway that cannot repeat a refund: shows how a pending or unanswered one ended. */
  listRefunds?(externalId: string): Promise<ListedRefund[]>;
}

/** One entry of the payment page. */
export interface GatewayOffer<Key = string> {
  /** A part of an address, and the name of its texts in `payments.gateway` and `gatewayNote`. */
  key: string;
  method: GatewayMethod;
  /** The setting with which the owner can hide it. */
  switchedBy?: Key;
}

/** All that the shop knows of a gateway. */
export interface GatewayDescriptor<Definitions> {
  /** Names it in its callback's address, in its texts, in the ledger and to the accountant. */
  name: string;
  /** They make its card in the back office. The payment page may post to those that are addresses. */
  settings: Definitions;
  /** It counts as configured once all of these are filled in. */
  needs: (keyof Definitions)[];
  offers: GatewayOffer<keyof Definitions>[];
  open(settings: ValuesOf<Definitions>): Gateway;
  /** For a gateway that calls back with a query instead of a post. */
  callsBackByGet?: boolean;
  /** Each payment carries the `callbackUrl`, so the owner has no address to enter in a portal. */
  sendsCallbackUrl?: boolean;
  /** The names of the doctor's warnings about settings that work, but not well. */
  warnings?(settings: ValuesOf<Definitions>): string[];
}

export function callbackPath(gatewayName: string): string {
  return `/api/payment/callback/${gatewayName}`;
}

/** The gateway said no, so nothing has happened there. The message never holds a secret. */
export class GatewayRefusal extends Error {}

export class ForgedCallback extends Error {}

/** A payment's lifetime at the gateway. Stripe allows a day at most. */
export const PAYMENT_HOURS = 12;
