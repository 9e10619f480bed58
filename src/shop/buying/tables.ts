import type { Minor } from '../../common/money';
import type { Thousandths } from '../../common/quantities';
import type { Table } from '../../platform/database';
import type { BuyingListRow } from './lists';

declare module 'knex/types/tables' {
  interface Tables {
    buying_lists: Table<BuyingListRow, 'id' | 'supplier' | 'note'>;
    buying_list_lines: Table<{
      list_id: number;
      product_id: number;
      position: number;
      quantity: Thousandths;
      price_purchase: Minor | null;
    }>;
  }
}
