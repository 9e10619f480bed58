import type { Instant } from '../../common/dates';
import type { Table } from '../../platform/database';

declare module 'knex/types/tables' {
  interface Tables {
    api_tokens: Table<
      {
        id: number;
        name: string;
        hash: string;
        ending: string;
        scopes: string;
        created_at: Instant;
        used_at: Instant | null;
        revoked_at: Instant | null;
      },
      'id'
    >;
    /** Written by the triggers of `migrations/feeds.ts`. */
    pending_changes: Table<{
      kind: string;
      record_id: number;
      former_key: string;
      writer: number;
      noted_at: Instant;
    }>;
    /** A deleted record has no `record_id`. */
    feed_entries: Table<{
      kind: string;
      key: string;
      record_id: number | null;
      changed_at: Instant;
    }>;
    feed_states: Table<{ kind: string; edition: string; basis: string; read_until: Instant }>;
  }
}
