import type { Instant } from '../../common/dates';
import type { Table } from '../../platform/database';
import type { Attempt } from './attempts';
import type { DemoPayment } from './demo-gateway';

declare module 'knex/types/tables' {
  interface Tables {
    payment_attempts: Table<Attempt, 'id' | 'url' | 'is_test'>;
    gateway_refunds: Table<
      {
        refund_id: number;
        attempt_id: number;
        sent_at: Instant;
        done_before: number;
        failed_before: number;
      },
      'done_before' | 'failed_before'
    >;
    demo_payments: Table<DemoPayment, 'title' | 'return_url'>;
  }
}
