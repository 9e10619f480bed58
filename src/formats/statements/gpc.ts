/** The ABO format of Czech and Slovak banks: lines of 128 characters, with fields at fixed places. */
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { type Day, isDay } from '../../common/dates';
import { type Currency, type Minor, sum } from '../../common/money';
import { FileRecord, type Findings, badText, rowCause } from '../faults';
import type { Source } from '../source';
import { isShuffled, writeAccount } from './gpc-accounts';
import {
  type Movement,
  type Statement,
  type StatementFile,
  daysSpanned,
  refuseMany,
  tidy,
  toCents,
} from './statement';
import { bareSymbol, symbolInTexts } from './symbols';

const START = /^\s*074\d{16}.{20}\d{20}[-+0]/;

/** Of a movement's line, `075`. */
const PLACES = {
  account: [19, 35],
  reference: [35, 48],
  amount: [48, 60],
  posting: [60, 61],
  symbol: [61, 71],
  bank: [73, 77],
  payer: [97, 117],
  currency: [118, 122],
  day: [122, 128],
} as const;

type Field = keyof typeof PLACES;

/** By ISO 4217 number. Banks that name no currency have a code that begins with 1 in its place. */
const CURRENCIES: Record<string, Currency> = { '0203': 'CZK', '0978': 'EUR' };

/** 1 is a debit and 2 a credit. Their reversals are 4 and 5, but 3 and 4 at Česká spořitelna. */
const SIGNS: Record<string, number> = { 1: -1, 2: 1, 3: 1, 5: -1 };

interface Entry {
  row: FileRecord<Field>;
  message: string;
}

/** A line `074` and the movements under it. */
interface Part {
  header: string;
  entries: Entry[];
}

function recordOf(line: string, number: number): FileRecord<Field> {
  return new FileRecord<Field>(
    number,
    (field) => line.slice(...PLACES[field]).trim(),
    (field) => String(PLACES[field][0] + 1),
  );
}

async function readParts(source: Source, findings: Findings): Promise<Part[]> {
  const parts: Part[] = [];
  let [number, count] = [0, 0];
  const input = Readable.from(source.text());
  for await (const padded of createInterface({ input, crlfDelay: Infinity })) {
    number += 1;
    const line = padded.trimStart();
    const [kind, entries] = [line.slice(0, 3), parts.at(-1)?.entries ?? []];
    const last = entries.at(-1);
    if (kind === '074') parts.push({ header: line, entries: [] });
    else if (kind === '075') entries.push({ row: recordOf(line, number), message: '' });
    else if (last && (kind === '078' || kind === '079'))
      last.message += line.slice(3, 73).padEnd(70);
    else if (/\w/.test(line) && !/^07\d/.test(line)) {
      const cause = { key: 'admin-bank.row.gpcLine' };
      findings.refuse({ row: number, column: '1', cause });
    }
    if (kind === '074' || kind === '075') refuseMany((count += 1));
  }
  return parts;
}

function parseShortDay(text: string): Day {
  const day = `20${text.slice(4)}-${text.slice(2, 4)}-${text.slice(0, 2)}`;
  if (!isDay(day)) throw badText('date', text);
  return day;
}

function parseSize(text: string): Minor {
  if (!/^\d+$/.test(text)) throw badText('number', text);
  return toCents(Number(text) / 100);
}

function balanceAt(header: string, place: number): Minor {
  return Number(header.slice(place, place + 14)) * (header[place + 14] === '-' ? -1 : 1);
}

function addsUp({ header, entries }: Part, signs: typeof SIGNS): boolean {
  const amounts = entries.map(
    ({ row }) => Number(row.text('amount')) * (signs[row.text('posting') ?? ''] ?? 0),
  );
  return balanceAt(header, 45) + sum(amounts) === balanceAt(header, 60);
}

/** The balances show which way a 4 goes. Nothing when they do not fit the movements. */
function provenSigns(part: Part): typeof SIGNS | undefined {
  return [1, -1].map((sign) => ({ ...SIGNS, 4: sign })).find((signs) => addsUp(part, signs));
}

function currencyOf(code: string, findings: Findings, given?: Currency): Currency | undefined {
  if (CURRENCIES[code]) return CURRENCIES[code];
  if (/^0(?!000)/.test(code)) {
    findings.warn('bank.otherCurrency', { currency: code.slice(1) });
    return undefined;
  }
  if (!given) findings.warn('bank.assumedCurrency', { currency: 'CZK' });
  return given ?? 'CZK';
}

function readPart(part: Part, findings: Findings, given?: Currency): Statement {
  const signs = provenSigns(part);
  const shuffled = isShuffled(part.header.slice(3, 19));
  const movements = part.entries.flatMap(({ row, message }): Movement[] => {
    const text = (field: Field): string => row.text(field) ?? '';
    const value = text('posting');
    const sign = (signs ?? SIGNS)[value];
    const day = row.require('day', parseShortDay) ?? '';
    const size = row.require('amount', parseSize) ?? 0;
    if (!sign) row.refuse('posting', { key: 'admin-bank.row.direction', values: { value } });
    if (!/^\d*$/.test(text('symbol')))
      row.refuse('symbol', rowCause('number', { value: text('symbol') }));
    const currency = row.passes(findings) && currencyOf(text('currency'), findings, given);
    if (!currency || !sign) return [];
    const movement = {
      day,
      amount: sign * size,
      currency,
      symbol: bareSymbol(text('symbol')) || symbolInTexts([tidy(message)]),
      payer: tidy(text('payer')),
      payerAccount: writeAccount(text('account').padStart(16, '0'), text('bank'), shuffled),
      message: tidy(message),
      reference: text('reference').replace(/^0+/, ''),
      isReversal: Number(value) > 2,
    };
    return [movement];
  });
  // Movements that do not lead to the closing balance may not be all.
  const wholeDays = signs && daysSpanned(movements);
  return { account: '', currency: movements[0]?.currency, wholeDays, movements };
}

/** `currency` is for a file that names none. */
export function openGpc(source: Source, currency?: Currency): StatementFile | undefined {
  if (!START.test(source.head)) return undefined;
  return {
    format: 'gpc',
    async read(findings) {
      const parts = await readParts(source, findings);

      return parts.map((part) => readPart(part, findings, currency));
    },
  };
}
