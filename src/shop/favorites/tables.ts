import type { Instant } from '../../common/dates';
import type { Table } from '../../platform/database';

declare module 'knex/types/tables' {
  interface Tables {
    favorites: Table<
      {
        id: number;
        account_id: number;
        product_id: number | null;
        guide_id: number | null;
        category_name: string;
        created_at: Instant;
      },
      'id' | 'category_name'
    >;
  }
}
