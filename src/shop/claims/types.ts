import type { Day, Instant } from '../../common/dates';
import type { Language } from '../../common/markets';
import type { Measured } from '../../common/measures';
import type { Minor } from '../../common/money';

export const REMEDIES = ['repair', 'replacement', 'refund'] as const;
export const CLAIM_OUTCOMES = [...REMEDIES, 'refused'] as const;
export const WITHDRAWAL_OUTCOMES = ['accepted', 'refused'] as const;

export type Remedy = (typeof REMEDIES)[number];
export type ClaimOutcome = (typeof CLAIM_OUTCOMES)[number];
export type WithdrawalOutcome = (typeof WITHDRAWAL_OUTCOMES)[number];

/** What a claim and a withdrawal both have. */
export interface Case {
  id: number;
  order_id: number;
  language: Language;
  note: string;
  iban: string;
  created_at: Instant;
  /** The last day for the shop to settle it. */
  deadline: Day;
  /** Null while it is open. */
  outcome: ClaimOutcome | WithdrawalOutcome | null;
  /** What staff told the buyer. */
  answer: string;
  refund: Minor;
  closed_at: Instant | null;
}

export interface Claim extends Case {
  type_id: number;
  /** As the buyer read it. */
  type_name: string;
  /** Null when the buyer leaves it to be agreed. */
  remedy: Remedy | null;
}

/** A part of one order line. */
export interface Pieces extends Measured {
  id: number;
  name: string;
}

export interface Withdrawal extends Case {
  key: string;
  name: string;
  email: string;
  items: Pieces[];
  is_late: boolean;
}

export interface Cases {
  claims: Claim;
  withdrawals: Withdrawal;
}

export type Register = keyof Cases;

export interface ClaimTypeText {
  name: string;
  description: string;
  success: string;
  fail: string;
}

export interface ClaimType extends ClaimTypeText {
  id: number;
  active: boolean;
}

export interface ClaimTypeDraft {
  active: boolean;
  texts: Partial<Record<Language, ClaimTypeText | null>>;
}
