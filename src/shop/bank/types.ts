import type { Day, Instant } from '../../common/dates';
import type { Currency, Minor } from '../../common/money';
import type { StatementFormat } from '../../formats/statements';

/** `by_hand`: the staff had recorded it already. `reversed`: a credit and its reversal. */
export type LineState = 'waiting' | 'paired' | 'by_hand' | 'payout' | 'reversed' | 'set_aside';

export type WaitReason =
  | 'unmatched'
  | 'early'
  | 'ambiguous'
  | 'short'
  | 'excess'
  | 'wrong_currency'
  | 'cancelled'
  | 'repeated'
  | 'reversal'
  | 'returned'
  | 'released';

export interface BankLine {
  id: number;
  format: StatementFormat;
  /** The shop's account; empty when the file did not name it. */
  iban: string;
  reference: string;
  day: Day;
  /** Below zero only for a reversal. */
  amount: Minor;
  currency: Currency;
  symbol: string;
  payer: string;
  payer_account: string;
  message: string;
  is_reversal: boolean;
  state: LineState;
  /** Why it waits, or once waited. */
  reason: WaitReason | '';
  note: string;
  /** The order that it paid or, while it waits, the one that its symbol names. */
  order_id: number | null;
  created_at: Instant;
}

export type NewLine = Omit<
  BankLine,
  'id' | 'state' | 'reason' | 'note' | 'order_id' | 'created_at'
>;

/** As much of an order as a person needs to recognise it. */
export interface OrderSummary {
  id: number;
  number: number;
  buyer: string;
  currency: Currency;
  total: Minor;
  paid: Minor;
  due: Minor;
  company: number | null;
  companyName: string;
  trackingNumber: string;
  isDelivered: boolean;
  createdAt: Instant;
}
