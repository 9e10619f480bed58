import type { Instant } from '../../common/dates';
import type { Phrase } from '../../common/phrases';

/** A former shop's files, previewed together and imported as one change. */
export interface Move {
  id: number;
  sender_id: number;
  /** `checking` ⇄ `previewed` → `running` → `done` */
  state: 'checking' | 'previewed' | 'running' | 'done';
  /** Counts previews and runs, so that the job or the form of an earlier one does nothing. */
  round: number;
  attempts: number;
  fetches_pictures: boolean;
  change_id: number | null;
  /** The check that its sitemap has started, or why it cannot. */
  check_id: number | null;
  check_failure: Phrase | null;
  created_at: Instant;
}

export type MoveRound = Pick<Move, 'id' | 'round'>;
