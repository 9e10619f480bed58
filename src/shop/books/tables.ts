import type { Table } from '../../platform/database';
import type { Acceptance, CheckRow } from './results';

declare module 'knex/types/tables' {
  interface Tables {
    books_check: Table<CheckRow & { id: number }, 'is_complete'>;
    accepted_disagreements: Table<Acceptance>;
  }
}
