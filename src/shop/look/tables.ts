import type { Table } from '../../platform/database';

declare module 'knex/types/tables' {
  interface Tables {
    look_draft: Table<{ key: string; value: string }>;
  }
}
