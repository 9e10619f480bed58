import type { Instant } from '../../common/dates';
import type { Language } from '../../common/markets';
import type { Table } from '../../platform/database';
import type { CouponOfferRow, PointEntry, PointItemRow, PointLot } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    point_balances: Table<{ account_id: number; balance: number }, 'balance'>;
    point_entries: Table<PointEntry, 'id' | 'source' | 'name'>;
    point_lots: Table<PointLot & { account_id: number }, 'id' | 'source'>;
    referral_codes: Table<{ account_id: number; code: string }>;
    coupon_offers: Table<CouponOfferRow, 'id' | 'active'>;
    bought_coupons: Table<{
      voucher_id: number;
      order_id: number;
      offer_id: number;
      product_id: number;
      withdrawn_at: Instant | null;
    }>;
    point_items: Table<PointItemRow, 'id' | 'active' | 'listed' | 'price' | 'points'>;
    point_item_texts: Table<{ point_item_id: number; language: Language; name: string }>;
    point_claims: Table<
      { id: number; account_id: number; item_id: number; created_at: Instant },
      'id'
    >;
  }
}
