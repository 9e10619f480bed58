import type { Instant } from '../../common/dates';
import type { Table } from '../../platform/database';
import type { StoredBranch } from './branches';

declare module 'knex/types/tables' {
  interface Tables {
    branches: Table<
      Omit<
        StoredBranch,
        | 'isPrefixed'
        | 'holidayFrom'
        | 'holidayUntil'
        | 'isLocker'
        | 'takesCash'
        | 'takesCard'
        | 'maxWeightGrams'
      > & {
        id: number;
        takes_cash: boolean;
        max_weight_grams: number | null;
        takes_card: boolean;
        is_locker: boolean;
        is_prefixed: boolean;
        is_outside: boolean;
        checksum: string;
        holiday_from: string | null;
        holiday_until: string | null;
      },
      | 'id'
      | 'place'
      | 'street'
      | 'city'
      | 'zip'
      | 'active'
      | 'takes_cash'
      | 'takes_card'
      | 'is_locker'
      | 'hours'
      | 'photos'
      | 'is_prefixed'
      | 'is_outside'
      | 'checksum'
    >;
    branch_refreshes: Table<{ company: number; refreshed_at: Instant }>;
  }
}
