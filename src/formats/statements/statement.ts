import { type Day, addDays } from '../../common/dates';
import { type Currency, type Minor, toMinor } from '../../common/money';
import type { PhraseValues } from '../../common/phrases';
import { Refusal } from '../../common/refusal';
import { shorten } from '../../common/text';
import { type Findings, badText } from '../faults';
import { oneLine } from '../source';
import { within } from '../tables';

const MOST_MOVEMENTS = 50_000;
const LARGEST_AMOUNT = 1_000_000_000;
const LONGEST_TEXT = 300;

export type StatementFormat = 'camt' | 'fio' | 'gpc' | 'csv';

/** One booked payment. Texts are empty where the bank gives none. */
export interface Movement {
  day: Day;
  /** Below zero when the money left the account. */
  amount: Minor;
  currency: Currency;
  /** The variable symbol, without leading zeros. */
  symbol: string;
  payer: string;
  payerAccount: string;
  message: string;
  /** The bank's own id, which differs between its formats. */
  reference: string;
  /** It undoes an earlier movement in the other direction. */
  isReversal: boolean;
}

export interface Period {
  from: Day;
  to: Day;
}

export interface Statement {
  /** The IBAN, or empty when the file does not give it. */
  account: string;
  currency: Currency | undefined;
  /** The days of which it holds every movement. */
  wholeDays: Period | undefined;
  movements: Movement[];
}

export interface StatementFile {
  format: StatementFormat;
  read(findings: Findings): Promise<Statement[]>;
}

export function unreadableStatement(name: string, values?: PhraseValues): Refusal {
  return new Refusal(422, 'unreadable_file', { key: `admin-bank.file.${name}`, values });
}

export function refuseMany(count: number): void {
  if (count > MOST_MOVEMENTS) throw unreadableStatement('many', { most: MOST_MOVEMENTS });
}

export function toCurrency(text = ''): Currency | undefined {
  if (/^(eur|€)$/i.test(text)) return 'EUR';
  return /^(czk|kč)$/i.test(text) ? 'CZK' : undefined;
}

/** No order can be paid in another currency, so such a movement is left out, with a warning. */
export function parseCurrency(text: string, findings: Findings): Currency | undefined {
  const currency = toCurrency(text);
  if (currency) return currency;
  if (!/^[A-Z]{3}$/i.test(text)) throw badText('otherCurrency', text);
  findings.warn('bank.otherCurrency', { currency: text });
  return undefined;
}

export function toCents(major: number): Minor {
  return toMinor(within(major, -LARGEST_AMOUNT, LARGEST_AMOUNT));
}

/** As XML and JSON write it: `1.250` is never a thousand here. */
export function parseDecimal(text: string): Minor {
  if (!/^[-+]?(\d+\.?\d*|\.\d+)$/.test(text)) throw badText('number', text);
  return toCents(Number(text));
}

export function tidy(text = ''): string {
  return shorten(oneLine(text), LONGEST_TEXT);
}

export function toIban(text = ''): string {
  const compact = text.replace(/\s/g, '').toUpperCase();
  return /^[A-Z]{2}\d{2}[A-Z\d]{10,30}$/.test(compact) ? compact : '';
}

export function periodOf(from: Day | undefined, to: Day | undefined): Period | undefined {
  return from && to && from <= to ? { from, to } : undefined;
}

/** All that a bare list proves. It may have been saved in the middle of its last day. */
export function daysSpanned(movements: Movement[]): Period | undefined {
  const days = movements.map(({ day }) => day).sort();
  const last = days.at(-1);
  return periodOf(days[0], last && addDays(last, -1));
}
