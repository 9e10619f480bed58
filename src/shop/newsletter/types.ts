import type { Instant } from '../../common/dates';
import type { Language } from '../../common/markets';

export interface Subscriber {
  id: number;
  email: string;
  language: Language;
  /** A row that is not subscribed stays, so that no import brings the address back. */
  is_subscribed: boolean;
  /** Where, and when, the present state came about. */
  source: string;
  changed_at: Instant;
  /** In the link that unsubscribes, and good for nothing else. */
  token: string;
  /** The list at Ecomail that has been given this subscription. */
  ecomail_list: string;
}

/** The proof that consent was given or withdrawn. */
export interface ConsentRecord {
  is_given: boolean;
  source: string;
  /** The sentence that was agreed to. A consent from elsewhere has none. */
  text: string;
  /** When the form was sent, if a mail confirmed it later. */
  asked_at: Instant | null;
  created_at: Instant;
}

export interface Consent {
  email: string;
  language: Language;
  source: string;
  text?: string;
  askedAt?: Instant;
  consentedAt?: Instant;
}

export interface ReminderRecipient {
  id: number;
  email: string;
  language: Language;
  token: string;
  /** Their last order whose form let them refuse reminders. */
  offered_at: Instant | null;
  refused_at: Instant | null;
  reminded_at: Instant | null;
}
