import type { Instant } from '../../common/dates';
import type { Wording } from '../../common/letters';
import type { Language } from '../../common/markets';
import type { Table } from '../../platform/database';

declare module 'knex/types/tables' {
  interface Tables {
    mail_wordings: Table<
      Wording & { mail: string; language: Language },
      'subject' | 'opening' | 'closing'
    >;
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
