import type { Phrase, PhraseValues } from '../common/phrases';
import { Refusal } from '../common/refusal';
import { shorten } from '../common/text';

/** Why one row of a file is refused. In XML, the row is the line and the column the element. */
export interface RowFault {
  row: number;
  column: string;
  cause: Phrase;
}

/** Where a table's header is, and which of its cells the reader knows. */
export interface TableLayout {
  /** Its place in `sheetsOf`. */
  sheet: number;
  row: number;
  known: boolean[];
}

/** Where a reader reports what it meets besides records. */
export interface Findings {
  refuse(fault: RowFault): void;
  /** The same warning is listed once, however many rows raise it. */
  warn(name: string, values?: PhraseValues): void;
  noteLayout?(layout: TableLayout): void;
}

/** A value that cannot be read. Whoever catches it knows the row and the column. */
export class BadValue extends Error {
  readonly phrase: Phrase;

  constructor(name: string, values?: PhraseValues) {
    super(name);
    this.phrase = rowCause(name, values);
  }
}

export function rowCause(name: string, values?: PhraseValues): Phrase {
  return { key: `admin-imports.row.${name}`, values };
}

export function badText(name: string, text: string): BadValue {
  return new BadValue(name, { value: shorten(text, 60) });
}

/** The file as a whole is refused, and skipping rows would not help. */
export function unreadableFile(name: string, values?: PhraseValues): Refusal {
  return new Refusal(422, 'unreadable_file', { key: `admin-imports.file.${name}`, values });
}

/** One row of a table or one element of a feed, with its values by field. */
export class FileRecord<Field extends string> {
  readonly faults: RowFault[] = [];

  constructor(
    readonly row: number,
    /** Undefined when the file does not have the field. */
    readonly text: (field: Field) => string | undefined,
    readonly columnOf: (field: Field) => string,
  ) {}

  /** Undefined when the field is absent, or unreadable, which is noted; null when it is empty. */
  read<Value>(field: Field, parse: (text: string) => Value): Value | null | undefined {
    const text = this.text(field);
    if (text === undefined) return undefined;
    if (text === '') return null;
    try {
      return parse(text);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      this.refuse(field, error.phrase);
      return undefined;
    }
  }

  require<Value>(field: Field, parse: (text: string) => Value): Value | undefined {
    if (!this.text(field)) this.refuse(field, rowCause('required'));
    return this.read(field, parse) ?? undefined;
  }

  refuse(field: Field, cause: Phrase): void {
    this.faults.push({ row: this.row, column: this.columnOf(field), cause });
  }

  /** Hands over the faults, and tells whether the record had none outside the unused columns. */
  passes(findings: Findings, unused?: string[]): boolean {
    const faults = unused
      ? this.faults.filter(({ column }) => !unused.includes(column))
      : this.faults;
    for (const fault of faults) findings.refuse(fault);
    return faults.length === 0;
  }
}
