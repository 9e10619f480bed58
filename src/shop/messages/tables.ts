import type { Table } from '../../platform/database';
import type { Message } from './conversation';

declare module 'knex/types/tables' {
  interface Tables {
    account_messages: Table<Message & { staff_id: number | null }, 'id' | 'subject'>;
  }
}
