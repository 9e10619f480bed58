import { type Currency, type Minor, formatMoney } from '../../common/money';
import type { Phrase } from '../../common/phrases';
import { subtractQuantities } from '../../common/quantities';
import { sha256 } from '../../platform/tokens';

/** A record whose figures disagree with those it should follow from. */
export interface Disagreement {
  /** The same while the record is off by the same amount, as a stock level is through its sales. */
  key: string;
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

const KEY_LENGTH = 16;

interface Subject {
  name: string | number;
  path: string;
  currency?: Currency;
  part?: string;
}

export function findingsOn(subject: Subject, list: Disagreement[] = []): Findings {
  const { name, path, currency = 'EUR', part = '' } = subject;
  function note(rule: string, figures: Phrase['values'], gap: number | string = ''): void {
    const key = sha256(JSON.stringify([rule, path, name, part, gap])).slice(0, KEY_LENGTH);
    const values = { name: String(name), part, ...figures };
    list.push({ key, phrase: { key: `admin-books.found.${rule}`, values }, path });
  }
  const inWords = (amount: Minor): string => formatMoney(amount, currency, 'sk');
  return {
    list,
    require(rule, holds) {
      if (!holds) note(rule, {});
    },
    compare(rule, found, expected) {
      if (found === expected) return;
      const areNumbers = typeof found === 'number' && typeof expected === 'number';
      const gap = areNumbers ? subtractQuantities(found, expected) : `${found} ${expected}`;
      note(rule, { found, expected }, gap);
    },
    compareMoney(rule, found, expected) {
      if (found === expected) return;
      note(rule, { found: inWords(found), expected: inWords(expected) }, found - expected);
    },
    about: (part) => findingsOn({ ...subject, part }, list),
  };
}

export function sumOf<Row>(rows: readonly Row[], figureOf: (row: Row) => number): number {
  return rows.reduce((total, row) => total + figureOf(row), 0);
}
