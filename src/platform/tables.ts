import type { Instant } from '../common/dates';
import type { Table } from './database';

declare module 'knex/types/tables' {
  interface Tables {
    secrets: Table<{ name: string; value: string }>;
    versions: Table<{ topic: string; value: number }>;
    changed_records: Table<{ topic: string; record_id: number; version: number }>;
    counters: Table<{ name: string; value: number }>;
    sessions: Table<{
      id_hash: string;
      account_id: number | null;
      content: object;
      expires_at: Instant;
    }>;
    allowances: Table<{ key: string; used: number; expires_at: Instant }, 'used'>;
    jobs: Table<
      {
        id: number;
        name: string;
        payload: object;
        unique_key: string | null;
        attempts: number;
        last_error: string | null;
        run_at: Instant;
        failed_at: Instant | null;
        created_at: Instant;
        scheduled_at: Instant | null;
      },
      'id' | 'attempts'
    >;
    form_sendings: Table<{
      id: string;
      key_hash: string;
      outcome: string | null;
      created_at: Instant;
    }>;
    sealed_notes: Table<{ id: string; content: string; created_at: Instant }>;
  }
}
