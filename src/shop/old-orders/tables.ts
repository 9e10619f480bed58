import type { Table } from '../../platform/database';
import type { OldLineRow, OldOrderRow } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    old_orders: Table<
      OldOrderRow,
      'id' | 'status' | 'is_cancelled' | 'email' | 'name' | 'search_text'
    >;
    old_order_lines: Table<OldLineRow, 'code' | 'name' | 'variant' | 'unit'>;
  }
}
