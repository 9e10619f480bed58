import type { Selection } from '../../common/options';
import type { Thousandths } from '../../common/quantities';
import type { Table } from '../../platform/database';
import type { CartRow } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    carts: Table<CartRow, 'id' | 'revision' | 'notices'>;
    cart_items: Table<
      {
        id: number;
        cart_id: number;
        product_id: number;
        quantity: Thousandths;
        options: Selection | null;
        options_key: string;
      },
      'id' | 'options_key'
    >;
  }
}
