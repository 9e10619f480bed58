import type { Instant } from '../../common/dates';
import type { Currency, Minor } from '../../common/money';

/** Money as its source reports it. The same source and id count once. */
export interface Transfer {
  /** A gateway's name, or one of `DIRECT_SOURCES`. */
  source: string;
  externalId: string;
  amount: Minor;
  currency: Currency;
  staffId?: number;
  /** When the money came, if a statement tells of it later. */
  receivedAt?: Instant;
}

/** A row of the ledger. A receipt in another currency than the order's is in no balance. */
export interface Payment {
  id: number;
  order_id: number;
  kind: 'receipt' | 'refund';
  source: string;
  external_id: string;
  /** Above zero, except in a row that takes back a failed refund or a mistaken receipt. */
  amount: Minor;
  currency: Currency;
  /** The receipt that this row takes back. */
  reverses_id: number | null;
  staff_id: number | null;
  created_at: Instant;
}

/** `overdue` is an unpaid transfer that no bank statement confirms as unpaid. */
export type ProblemKind = 'short' | 'excess' | 'wrong_currency' | 'after_cancellation' | 'overdue';

export interface PaymentProblem {
  id: number;
  order_id: number;
  payment_id: number | null;
  kind: ProblemKind;
  /** What is missing, or what is too much. */
  amount: Minor;
  currency: Currency;
  created_at: Instant;
  resolved_at: Instant | null;
  resolved_by: number | null;
}

export type RefundReason = 'refund' | 'cancellation' | 'uncollected' | 'correction' | 'surplus';

/** Money owed to a buyer. It enters the ledger when it is settled. */
export interface Refund {
  id: number;
  order_id: number;
  reason: RefundReason;
  amount: Minor;
  currency: Currency;
  iban: string;
  /** The gateway's receipt that it goes back through. Null, like the next two, if paid by hand. */
  receipt_id: number | null;
  gateway: string | null;
  /** The receipt's external id. */
  gateway_payment_id: string | null;
  created_at: Instant;
  settled_at: Instant | null;
}
