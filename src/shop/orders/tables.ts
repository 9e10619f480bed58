import type { Instant } from '../../common/dates';
import type { Minor } from '../../common/money';
import type { Thousandths } from '../../common/quantities';
import type { Table } from '../../platform/database';
import type { Terms } from './insert-order';
import type { OrderEvent, OrderLine, OrderRow } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    accepted_terms: Table<Terms & { id: number; hash: string }, 'id'>;
    orders: Table<
      OrderRow,
      | 'id'
      | 'note'
      | 'search_text'
      | 'company_name'
      | 'weight_grams'
      | 'parcel_count'
      | 'tracking_number'
      | 'voucher_code'
      | 'paid'
      | 'paid_by_gift_card'
      | 'gift_card_share'
      | 'refunded'
      | 'refund_due'
      | 'credited'
      | 'state'
      | 'payment_state'
      | 'fulfilment'
      | 'revision'
      | 'heureka_consent'
      | 'digital_consent'
      | 'utm_source'
      | 'utm_medium'
      | 'utm_campaign'
      | 'deal_saving'
      | 'is_aligned'
      | 'cash_to_collect'
      | 'payment_fee'
      | 'staff_discount'
    >;
    /** Its `quantity` is in thousandths; those inside `parts` and `stock_use` are in units. */
    order_lines: Table<
      OrderLine,
      | 'id'
      | 'deal_saving'
      | 'staff_discount'
      | 'supplier'
      | 'sold_by'
      | 'code'
      | 'is_download'
      | 'points'
      | 'euro_price'
      | 'options'
      | 'no_withdrawal'
    >;
    order_events: Table<OrderEvent & { order_id: number }, 'id'>;
    order_credits: Table<
      {
        id: number;
        order_id: number;
        key: string;
        reason: string;
        amount: Minor;
        created_at: Instant;
      },
      'id'
    >;
    order_credit_lines: Table<{
      credit_id: number;
      line_id: number;
      quantity: Thousandths;
      amount: Minor;
    }>;
  }
}
