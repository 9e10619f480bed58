import type { Instant } from '../../common/dates';

/** What a document says, already translated and formatted. The writer lays it out on A4. */
export interface PdfDocument {
  language: string;
  title: string;
  subtitle?: string;
  /** Heads the first page, unless there is a logo. */
  author: string;
  /** A PNG: PDF knows no WebP, in which pictures are stored. */
  logo?: Buffer;
  /** Only for decoration, so any colour is readable. */
  accent: string;
  createdAt: Instant;
  blocks: PdfBlock[];
  footer: string;
}

export type PdfBrand = Pick<PdfDocument, 'author' | 'logo' | 'accent' | 'footer'>;

export interface PdfFact {
  label: string;
  value: string;
  isTotal?: boolean;
}

export interface PdfParty {
  title: string;
  /** The first is the name. */
  address: string[];
  details?: string[];
}

export interface PdfRow {
  cells: string[];
  /** Small print under the first cell. */
  note?: string;
}

/** The first column is text and takes the room that is left; the others are figures. */
export interface PdfTable {
  head: string[];
  rows: PdfRow[];
}

export type PdfBlock =
  | { kind: 'parties'; parties: PdfParty[] }
  /** A tinted band of labelled values. */
  | { kind: 'facts'; facts: PdfFact[] }
  /** Runs over pages, and repeats its head on each. */
  | { kind: 'table'; table: PdfTable }
  /** Totals at the right, and a short table beside them. */
  | { kind: 'totals'; totals: PdfFact[]; beside?: PdfTable }
  /** A frame with a square PNG, such as a QR code. */
  | { kind: 'panel'; title: string; facts: PdfFact[]; picture: Buffer; caption: string }
  | { kind: 'paragraph'; title?: string; text: string };
