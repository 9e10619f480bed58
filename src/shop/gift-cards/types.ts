import type { Instant } from '../../common/dates';
import type { Currency, Minor } from '../../common/money';

export interface GiftCard {
  id: number;
  /** Whoever has it may spend the card. Keep it out of logs and addresses. */
  code: string;
  currency: Currency;
  /** What it was issued for. */
  amount: Minor;
  balance: Minor;
  /** The order that bought it. Null for one that staff issued. */
  order_id: number | null;
  note: string;
  blocked_at: Instant | null;
  /** Its purchase was refunded, or the payment for it reversed. */
  voided_at: Instant | null;
  created_at: Instant;
}

/** A row of a card's ledger. */
export interface CardEntry {
  id: number;
  card_id: number;
  kind: 'issue' | 'payment' | 'refund' | 'void' | 'restore';
  /** The change of the balance, in the card's currency. */
  amount: Minor;
  order_id: number | null;
  /** Of a payment or a refund: the same change in the order's currency. */
  order_amount: Minor;
  created_at: Instant;
}

export type CardState = 'active' | 'spent' | 'blocked' | 'voided';

/** What a card would pay of a cart. Both amounts are in the cart's currency. */
export interface CardPayment {
  card: GiftCard;
  amount: Minor;
  /** What stays on the card afterwards. */
  left: Minor;
}
