import type { Instant } from '../../common/dates';
import type { Language } from '../../common/markets';
import type { Table } from '../../platform/database';
import type { Ballot } from './ballots';
import type { MemberFile } from './member-files';
import type { MemberPostRow } from './member-posts';
import type { VoteText } from './votes';

declare module 'knex/types/tables' {
  interface Tables {
    member_posts: Table<MemberPostRow, 'id' | 'html' | 'active'>;
    member_files: Table<MemberFile & { id: number; post_id: number }, 'id'>;
    votes: Table<
      { id: number; hash: string; active: boolean; was_opened: boolean },
      'id' | 'active' | 'was_opened'
    >;
    vote_texts: Table<VoteText & { vote_id: number; language: Language }, 'description'>;
    ballots: Table<
      Ballot & { email: string | null; token_hash: string; created_at: Instant },
      'id' | 'is_confirmed'
    >;
  }
}
