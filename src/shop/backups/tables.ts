import type { Instant } from '../../common/dates';
import type { Table } from '../../platform/database';
import type { Offsite } from './offsite/records';
import type { Backup } from './records';

declare module 'knex/types/tables' {
  interface Tables {
    backups: Table<Backup, 'id' | 'error'>;
    backup_buckets: Table<
      Offsite,
      'recipient' | 'is_paused' | 'copied_file' | 'noted_numbers' | 'error'
    >;
    backup_marks: Table<{ name: string; at: Instant }>;
    skipped_numbers: Table<{ series: string; from_value: number; to_value: number }>;
  }
}
