import type { Table } from '../../platform/database';
import type { BankFeed } from './feeds';
import type { BankLine } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    bank_lines: Table<
      BankLine & { search_text: string },
      | 'id'
      | 'iban'
      | 'reference'
      | 'symbol'
      | 'payer'
      | 'payer_account'
      | 'message'
      | 'search_text'
      | 'is_reversal'
      | 'reason'
      | 'note'
    >;
    bank_receipts: Table<{ payment_id: number; line_id: number }>;
    bank_feeds: Table<BankFeed & { token_hash: string }, 'trouble'>;
  }
}
