import type { Instant } from '../../common/dates';
import type { Table } from '../../platform/database';
import type { Review } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    reviews: Table<
      Omit<Review, 'productId' | 'isVerified' | 'createdAt'> & {
        product_id: number | null;
        account_id: number | null;
        order_id: number | null;
        verified: boolean;
        status: string;
        source_key: string | null;
        created_at: Instant;
      },
      'id' | 'text' | 'pros' | 'cons' | 'verified' | 'source'
    >;
    review_invitations: Table<{ order_id: number; sent_at: Instant }>;
  }
}
