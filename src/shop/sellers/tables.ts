import type { Instant } from '../../common/dates';
import type { Minor } from '../../common/money';
import type { Table } from '../../platform/database';
import type { CommissionGroup } from './commissions';
import type { SaleTerms } from './influencer-sales';
import type { Entry } from './ledger';
import type { SaleRow } from './settle-sales';
import type { CommissionType, Seller } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    earning_balances: Table<
      { account_id: number; earned: number; paid: number },
      'earned' | 'paid'
    >;
    earning_entries: Table<
      Entry & {
        id: number;
        account_id: number;
        source: string;
        order_id: number;
        created_at: Instant;
      },
      'id'
    >;
    payouts: Table<
      {
        id: number;
        account_id: number;
        amount: Minor;
        note: string;
        key: string | null;
        staff_id: number | null;
        paid_at: Instant;
      },
      'id' | 'note'
    >;
    sellers: Table<
      Seller,
      'id' | 'description' | 'iban' | 'company_number' | 'rejection' | 'is_vat_payer' | 'revision'
    >;
    seller_products: Table<
      {
        product_id: number;
        seller_id: number;
        review: string;
        description: string;
        rejection: string;
      },
      'description' | 'rejection'
    >;
    seller_sales: Table<
      SaleRow & { id: number; order_id: number; available_at: Instant | null; created_at: Instant },
      'id' | 'is_download' | 'quantity' | 'sold_by' | 'announced'
    >;
    commission_types: Table<CommissionType, 'id' | 'optional' | 'active'>;
    commission_groups: Table<CommissionGroup & { created_at: Instant }, 'id'>;
    influencer_vouchers: Table<{
      voucher_id: number;
      account_id: number;
      rate: number;
      assigned_at: Instant;
    }>;
    influencer_sales: Table<
      SaleTerms & {
        order_id: number;
        voucher_id: number;
        is_cancelled: boolean;
        turnover: number;
        commission: number;
      },
      'is_cancelled' | 'turnover' | 'commission'
    >;
  }
}
