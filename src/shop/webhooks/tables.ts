import type { Table } from '../../platform/database';
import type { Delivery, Position, WebhookRow } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    webhooks: Table<
      WebhookRow,
      'id' | 'active' | 'may_be_private' | 'is_held' | 'failures' | 'last_failure'
    >;
    webhook_positions: Table<Position, 'cursor'>;
    webhook_deliveries: Table<
      Delivery,
      'id' | 'is_bulk' | 'is_fleeting' | 'attempts' | 'outcome' | 'data' | 'body'
    >;
  }
}
