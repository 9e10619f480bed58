import type { Instant } from '../../common/dates';
import type { Table } from '../../platform/database';
import type { Redirect } from './follow';

declare module 'knex/types/tables' {
  interface Tables {
    redirects: Table<Redirect & { id: number; created_at: Instant }, 'id' | 'path'>;
    missing_pages: Table<
      { id: number; key: string; address: string; times: number; last_at: Instant },
      'id' | 'times'
    >;
  }
}
