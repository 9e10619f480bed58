import type { Day } from '../../common/dates';
import { groupBy } from '../../common/lists';
import type { Currency, Minor } from '../../common/money';
import { fold } from '../../common/text';
import { type FileRecord, type Findings, badText, rowCause } from '../faults';
import type { Source } from '../source';
import { type DayOrder, type Table, columnDayParser, parseAmount } from '../tables';
import { BANK_HEADERS, type BankField } from './bank-headers';
import { openRankedTable } from './ranked-table';
import {
  type Movement,
  type Statement,
  type StatementFile,
  daysSpanned,
  parseCurrency,
  refuseMany,
  tidy,
  toCents,
  toIban,
} from './statement';
import { bareSymbol, symbolInTexts } from './symbols';
import { closingMark, currencyAbove, usualCurrency } from './table-currency';

type Row = FileRecord<BankField>;

const INCOMING = /^(k|c|cr|\+)$|^(kredit|credit|crdt|prijem|prijat|prichoz|prichadz|incoming)/;
const OUTGOING = /^(d|db|dr|-)$|^(debet|debit|dbit|vydaj|vydav|odchoz|odchadz|odoslan|outgoing)/;
const NOT_BOOKED = /^(pend|cak|cek|blok|rezerv|nezauct|nezuct|zamiet|zamit|declin|reject)/;
const TOTALS = /^(spolu|celkom|celkem|sucet|soucet|total|sum)/;
const SENTENCE = /\p{L}+ \p{L}+ \p{L}+/u;
const ADVICE = ['advice1', 'advice2', 'advice3', 'advice4'] as const;

/** What holds for all rows of a file. */
interface Reading {
  findings: Findings;
  parseDay: (text: string) => Day;
  /** The code that stands above the header, or else the one that the owner chose. */
  currency: string | undefined;
}

function readAmount(row: Row, currency: Currency): Minor {
  const parse = (text: string): Minor =>
    toCents(parseAmount(text.replace(/^([-+−])\s+/, '$1'), currency));
  if (row.text('amount') === undefined) {
    if (!row.text('credit') && !row.text('debit')) row.refuse('credit', rowCause('required'));
    return (row.read('credit', parse) ?? 0) - Math.abs(row.read('debit', parse) ?? 0);
  }
  const amount = row.require('amount', parse) ?? 0;
  const value = row.text('direction');
  const direction = fold(value ?? row.text('type') ?? '');
  if (OUTGOING.test(direction)) return -Math.abs(amount);
  if (value !== undefined && !INCOMING.test(direction)) {
    row.refuse('direction', { key: 'admin-bank.row.direction', values: { value } });
  }
  return amount;
}

function currencyOf(row: Row, { findings, currency: named }: Reading): Currency | undefined {
  if (row.text('currency')) {
    return row.require('currency', (code) => parseCurrency(code, findings));
  }
  const header = row.columnOf('amount');
  const mark = closingMark(row.text('amount') ?? '') ?? closingMark(header) ?? named;
  if (mark) return parseCurrency(mark, findings);
  const currency = usualCurrency(header);
  findings.warn('bank.assumedCurrency', { currency });
  return currency;
}

/** mBank and Air Bank put the day first, also in a file that has no day after the twelfth. */
function usualOrder({ columns }: Table<BankField>): DayOrder | undefined {
  const isMbank = columns.get('day')?.startsWith('#');
  const isAirBank = fold(columns.get('direction') ?? '') === 'smer uhrady';
  return isMbank || isAirBank ? 'dayFirst' : undefined;
}

function parseSymbol(text: string): string {
  if (/^\d([.,]\d+)?e\+?\d+$/i.test(text)) throw badText('scientific', text);
  return bareSymbol(text) || symbolInTexts([text]);
}

/** A balance, a total or a notice under the movements, or a card payment that has no booking day yet. */
function isNoMovement(row: Row): boolean {
  const day = row.text('day') ?? '';
  const hasAmount = Boolean(row.text('amount') ?? row.text('credit'));
  if (TOTALS.test(fold(day)) || (SENTENCE.test(day) && !hasAmount)) return true;
  const marks = [day, row.text('symbol'), row.text('payerAccount')];
  if (marks.some((text = '') => /\d/.test(text))) return false;
  return day === '' || !hasAmount;
}

function readMovement(row: Row, reading: Reading): Movement | undefined {
  const { findings, parseDay } = reading;
  if (isNoMovement(row) || NOT_BOOKED.test(fold(row.text('status') ?? ''))) {
    findings.warn('bank.pending');
    return undefined;
  }
  const currency = currencyOf(row, reading);
  if (!row.passes(findings) || !currency) return undefined;
  const advice = tidy(ADVICE.map((field) => row.text(field)).join(' '));
  const texts = [row.text('payerReference'), row.text('message'), advice];
  const movement: Movement = {
    day: row.require('day', parseDay) ?? '',
    amount: readAmount(row, currency),
    currency,
    symbol: (row.read('symbol', parseSymbol) ?? '') || symbolInTexts(texts),
    payer: tidy(row.text('payer')),
    payerAccount: tidy(row.text('payerAccount')?.replaceAll("'", '')),
    message: advice || tidy(row.text('message')),
    reference: tidy(row.text('reference')),
    isReversal: /storno|reversal/i.test(row.text('type') ?? ''),
  };
  return row.passes(findings) ? movement : undefined;
}

async function readStatements(
  table: Table<BankField>,
  findings: Findings,
  given?: Currency,
): Promise<Statement[]> {
  const parseDay = await columnDayParser(table, 'day', usualOrder(table));
  const reading = { findings, parseDay, currency: currencyAbove(table.above) ?? given };
  const read: { account: string; movement: Movement }[] = [];
  // Most of a bank's columns are of no use here, so naming them would only be noise.
  for await (const row of table.records({ ...findings, warn: () => undefined })) {
    const movement = readMovement(row, reading);
    if (movement) read.push({ account: toIban(row.text('account')), movement });
    refuseMany(read.length);
  }
  const groups = groupBy(read, ({ account, movement }) => account + movement.currency);
  return [...groups.values()].map((group) => {
    const movements = group.map(({ movement }) => movement);
    const account = group[0]?.account ?? '';
    const currency = movements[0]?.currency;
    return { account, currency, wholeDays: daysSpanned(movements), movements };
  });
}

/** A bank's CSV or XLSX. `currency` is for a file that names none. */
export function openBankTable(source: Source, currency?: Currency): StatementFile | undefined {
  const table = openRankedTable(source, BANK_HEADERS);
  const hasAny = (...fields: BankField[]): boolean => fields.some((field) => table?.has(field));
  const isStatement =
    hasAny('day') &&
    hasAny('amount', 'credit') &&
    hasAny('symbol', 'payerReference', 'payerAccount', 'message');
  if (!table || !isStatement) return undefined;
  return { format: 'csv', read: (findings) => readStatements(table, findings, currency) };
}
