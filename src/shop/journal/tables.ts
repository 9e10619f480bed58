import type { Table } from '../../platform/database';
import type { Change, Entry } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    journal_changes: Table<Change, 'id' | 'name'>;
    journal_entries: Table<Entry, 'id' | 'is_made'>;
  }
}
