import type { Instant } from './dates';
import type { Phrase } from './phrases';
import type { Right } from './rights';

/** One line of the back office's list of what needs doing. It may stand for many records. */
export interface Task {
  phrase: Phrase;
  /** Of the most urgent record; null when it can wait. */
  deadline: Instant | null;
  /** Where it is dealt with, without the language prefix. */
  path: string;
  /** Who is to do it, if not those who may change what `path` shows. */
  right?: Right;
}
