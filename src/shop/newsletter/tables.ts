import type { Instant } from '../../common/dates';
import type { Language } from '../../common/markets';
import type { Table } from '../../platform/database';
import type { ConsentRecord, ReminderRecipient, Subscriber } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    subscribers: Table<Subscriber, 'id' | 'is_subscribed' | 'ecomail_list'>;
    subscription_requests: Table<
      {
        id: number;
        token_hash: string;
        email: string;
        language: Language;
        source: string;
        text: string;
        created_at: Instant;
      },
      'id'
    >;
    consent_records: Table<
      ConsentRecord & { id: number; email_hash: string; kept_until: Instant | null },
      'id' | 'is_given' | 'text'
    >;
    reminder_recipients: Table<ReminderRecipient, 'id'>;
    cart_reminders: Table<
      {
        id: number;
        cart_id: number;
        email: string;
        token_hash: string | null;
        created_at: Instant;
      },
      'id'
    >;
  }
}
