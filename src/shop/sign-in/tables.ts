import type { Instant } from '../../common/dates';
import type { Table } from '../../platform/database';

declare module 'knex/types/tables' {
  interface Tables {
    account_tokens: Table<{
      hash: string;
      account_id: number;
      purpose: string;
      expires_at: Instant;
    }>;
    social_identities: Table<{
      provider: string;
      subject: string;
      account_id: number;
      created_at: Instant;
    }>;
  }
}
