import type { Instant } from '../../common/dates';
import type { Table } from '../../platform/database';

declare module 'knex/types/tables' {
  interface Tables {
    staff_log: Table<
      {
        id: number;
        staff_id: number | null;
        token_id: number | null;
        action: string;
        subject: string;
        detail: string;
        path: string;
        created_at: Instant;
      },
      'id' | 'subject' | 'detail' | 'path'
    >;
    second_factors: Table<
      { account_id: number; secret: string; confirmed_at: Instant | null; last_step: number },
      'last_step'
    >;
    recovery_codes: Table<{ account_id: number; hash: string }>;
  }
}
