import { type Currency, type Minor, formatMoney } from '../../common/money';
import type { Phrase } from '../../common/phrases';

/** A record whose figures disagree with those it should follow from. */
export interface Disagreement {
  phrase: Phrase;
  /** The record's page in the back office. */
  path?: string;
}

/** Gathers what is wrong with one record. A rule is the name of its text. */
export interface Findings {
  list: Disagreement[];
  require(rule: string, holds: boolean): void;
  compare(rule: string, found: number | string, expected: number | string): void;
  compareMoney(rule: string, found: Minor, expected: Minor): void;
  /** The same list, for a part of the record that has a name of its own. */
  about(part: string): Findings;
}

interface Subject {
  name: string | number;
  path: string;
  currency?: Currency;
  part?: string;
}

export function findingsOn(subject: Subject, list: Disagreement[] = []): Findings {
  const { name, path, currency = 'EUR', part = '' } = subject;
  function note(rule: string, figures: Phrase['values']): void {
    const values = { name: String(name), part, ...figures };
    list.push({ phrase: { key: `admin-books.found.${rule}`, values }, path });
  }
  const inWords = (amount: Minor): string => formatMoney(amount, currency, 'sk');
  return {
    list,
    require(rule, holds) {
      if (!holds) note(rule, {});
    },
    compare(rule, found, expected) {
      if (found !== expected) note(rule, { found, expected });
    },
    compareMoney(rule, found, expected) {
      if (found !== expected) note(rule, { found: inWords(found), expected: inWords(expected) });
    },
    about: (part) => findingsOn({ ...subject, part }, list),
  };
}

export function sumOf<Row>(rows: readonly Row[], amountOf: (row: Row) => number): number {
  return rows.reduce((total, row) => total + amountOf(row), 0);
}
