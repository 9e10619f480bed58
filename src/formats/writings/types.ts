import type { Instant } from '../../common/dates';
import type { Findings } from '../faults';

export type WritingKind = 'article' | 'page';

export const LONGEST_TITLE = 190;

export interface Writing {
  /** The same in every export that holds it. */
  key: string;
  kind: WritingKind;
  title: string;
  slug: string;
  /** Sanitised, but its pictures and links still lead to the old site. */
  html: string;
  /** Plain text. */
  excerpt: string;
  category: string;
  /** The address of its main picture, or nothing. */
  cover: string;
  /** False for a draft, and for what only some could read. */
  isPublic: boolean;
  date?: Instant;
  /** Where the old site had it. */
  addresses: string[];
}

export interface WritingFile {
  format: 'wordpress' | 'csv';
  writings(findings: Findings): AsyncIterable<Writing>;
}
