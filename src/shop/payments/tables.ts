import type { Day, Instant } from '../../common/dates';
import type { Currency } from '../../common/money';
import type { Table } from '../../platform/database';
import type { Payment, PaymentProblem, Refund } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    payments: Table<Payment, 'id'>;
    payment_problems: Table<PaymentProblem, 'id'>;
    refunds: Table<Omit<Refund, 'gateway' | 'gateway_payment_id'>, 'id' | 'iban'>;
    statement_coverage: Table<
      { id: number; currency: Currency; from_day: Day; to_day: Day; read_at: Instant },
      'id'
    >;
  }
}
