import type { ContactKind } from '../../common/account';
import type { Instant } from '../../common/dates';
import type { Language } from '../../common/markets';
import type { Role } from '../../common/roles';
import type { Table } from '../../platform/database';
import type { ContactValues } from './contacts';

declare module 'knex/types/tables' {
  interface Tables {
    accounts: Table<
      {
        id: number;
        email: string;
        password_hash: string | null;
        first_name: string;
        last_name: string;
        phone: string;
        referral_code: string;
        sign_up_key_hash: string | null;
        language: Language;
        sex: number | null;
        birthday: string | null;
        avatar: string | null;
        has_first_contacts: boolean;
        price_group: string | null;
        imported_list: string | null;
        activated_at: Instant | null;
        erased_at: Instant | null;
        created_at: Instant;
        order_count: number;
        points: number;
      },
      | 'id'
      | 'first_name'
      | 'last_name'
      | 'phone'
      | 'referral_code'
      | 'language'
      | 'has_first_contacts'
      | 'order_count'
      | 'points'
    >;
    /** `rights` are those picked for a `ROLE_STAFF`, with spaces between them. */
    account_roles: Table<{ account_id: number; role: Role; rights: string }, 'rights'>;
    role_requests: Table<{ account_id: number; role: Role; created_at: Instant }>;
    account_contacts: Table<
      {
        id: number;
        account_id: number;
        kind: ContactKind;
        value: ContactValues[ContactKind];
        fingerprint: string;
        is_main: boolean;
      },
      'id' | 'is_main'
    >;
  }
}
