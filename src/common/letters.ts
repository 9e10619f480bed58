import type { Language } from './markets';
import type { PhraseValues } from './phrases';

/** What a mail says, already translated. One view turns it into both HTML and plain text. */
export interface Letter {
  to: string;
  /** In place of the shop's own address. */
  replyTo?: string;
  language: Language;
  subject: string;
  heading: string;
  blocks: LetterBlock[];
  attachments?: LetterAttachment[];
  /** Which mail this is, and the values of its placeholders, for the owner's own words. */
  template?: { key: string; values: PhraseValues };
  /** For marketing mail. A post to it stops such mail at once (RFC 8058). */
  unsubscribeUrl?: string;
}

/** The owner's own words for one mail in one language. What is empty stays as the shop has it. */
export interface Wording {
  subject: string;
  opening: string;
  closing: string;
}

export type LetterBlock =
  | { kind: 'paragraph'; text: string }
  | { kind: 'note'; text: string }
  | { kind: 'subheading'; text: string }
  | { kind: 'button'; text: string; url: string }
  | { kind: 'link'; text: string; url: string }
  | { kind: 'rows'; rows: LetterRow[] }
  /** Shows the attachment that has this `cid`. */
  | { kind: 'image'; cid: string; alt: string; width: number };

export interface LetterRow {
  label: string;
  value: string;
  strong?: boolean;
}

export interface LetterAttachment {
  filename: string;
  content: Buffer | string;
  contentType: string;
  cid?: string;
}

/** Who the mail is from: its header, footer and colour. */
export interface Letterhead {
  name: string;
  email: string;
  replyTo?: string;
  url: string;
  accent: string;
  footer: string[];
}
