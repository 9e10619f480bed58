import type { FeedRow } from '../../formats/supplier-feeds';
import type { Table } from '../../platform/database';
import type { FeedRun, GoodsState, SupplierFeed } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    supplier_feeds: Table<
      SupplierFeed,
      'id' | 'username' | 'password' | 'hours' | 'item' | 'round'
    >;
    supplier_feed_runs: Table<FeedRun, 'id' | 'is_stock_only'>;
    supplier_feed_rows: Table<{ id: number; run_id: number; batch: FeedRow[] }, 'id'>;
    supplier_feed_goods: Table<{ product_id: number; feed_id: number; state: GoodsState }>;
  }
}
