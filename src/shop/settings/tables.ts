import type { Table } from '../../platform/database';

declare module 'knex/types/tables' {
  interface Tables {
    settings: Table<{ key: string; value: string }>;
  }
}
