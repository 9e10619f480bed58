import type { Minor } from '../../common/money';
import type { Table } from '../../platform/database';

/** Of one account or one customer group. */
export interface TermsRow {
  id: number;
  account_id: number | null;
  price_list_id: number | null;
  /** Null bars an account, whatever its group may do. */
  due_days: number | null;
  credit_limit: Minor | null;
}

declare module 'knex/types/tables' {
  interface Tables {
    credit_terms: Table<TermsRow, 'id'>;
  }
}
