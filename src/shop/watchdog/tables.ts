import type { Instant } from '../../common/dates';
import type { Table } from '../../platform/database';
import type { Watchdog } from './watchdogs';

declare module 'knex/types/tables' {
  interface Tables {
    watchdogs: Table<Watchdog & { token_hash: string; created_at: Instant }, 'id'>;
  }
}
