import type { Instant } from '../../common/dates';
import type { Table } from '../../platform/database';

declare module 'knex/types/tables' {
  interface Tables {
    kept_mails: Table<
      {
        id: number;
        fingerprint: string;
        recipient: string;
        job: string;
        payload: object;
        useful_until: Instant;
      },
      'id'
    >;
  }
}
