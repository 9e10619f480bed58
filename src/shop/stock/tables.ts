import type { Instant } from '../../common/dates';
import type { Thousandths } from '../../common/quantities';
import type { Table } from '../../platform/database';

declare module 'knex/types/tables' {
  interface Tables {
    stock_movements: Table<
      {
        id: number;
        product_id: number;
        change: Thousandths;
        reason: string;
        note: string;
        order_id: number | null;
        created_at: Instant;
      },
      'id' | 'note'
    >;
  }
}
