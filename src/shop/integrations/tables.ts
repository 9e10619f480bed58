import type { Instant } from '../../common/dates';
import type { Table } from '../../platform/database';

declare module 'knex/types/tables' {
  interface Tables {
    api_tokens: Table<
      {
        id: number;
        name: string;
        hash: string;
        ending: string;
        scopes: string;
        created_at: Instant;
        used_at: Instant | null;
        revoked_at: Instant | null;
      },
      'id'
    >;
  }
}
