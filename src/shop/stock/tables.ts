import type { Instant } from '../../common/dates';
import type { Thousandths } from '../../common/quantities';
import type { Table } from '../../platform/database';
import type { Purchase } from '../suppliers';

declare module 'knex/types/tables' {
  interface Tables {
    stock_movements: Table<
      Purchase & {
        id: number;
        product_id: number;
        change: Thousandths;
        reason: string;
        note: string;
        order_id: number | null;
        created_at: Instant;
      },
      'id' | 'note' | 'supplier'
    >;
  }
}
