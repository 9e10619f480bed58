import type { Day } from '../common/dates';
import { toMinor } from '../common/money';
import { textUpTo } from './catalog/values';
import { type FileRecord, type Findings, badText, rowCause, unreadableFile } from './faults';
import type { Source } from './source';
import {
  bySynonyms,
  columnDayParser,
  openTable,
  parseAmount,
  parseCount,
  parsePercent,
  within,
} from './tables';

const COLUMNS = {
  code: ['kód', 'kód kupónu', 'kupón', 'voucher', 'coupon'],
  type: ['typ'],
  value: ['hodnota', 'zľava', 'sleva'],
  amount_from: ['od sumy', 'od částky', 'minimálny nákup', 'minimální nákup', 'minimum'],
  date_to: ['platí do', 'platnosť do', 'platnost do', 'valid to', 'valid until'],
  max_uses: ['počet použití', 'limit použití'],
  // A table that has a price is a catalogue, whatever else it has.
  price: ['cena'],
};

type Field = keyof typeof COLUMNS;

/** `undefined` is a column that the file lacks, `null` an empty cell. */
export interface VoucherRecord {
  code: string;
  type: 1 | 2 | 3;
  /** Cents, or hundredths of a percent. */
  value: number;
  amount_from?: number;
  date_to?: Day | null;
  max_uses?: number | null;
}

const LARGEST_AMOUNT = 1_000_000;

function parseType(text: string): VoucherRecord['type'] {
  const type = ([1, 2, 3] as const).find((known) => known === parseCount(text));
  if (!type) throw badText('voucherType', text);
  return type;
}

const parseCode = textUpTo(100);

function parseEuros(text: string): number {
  return toMinor(within(parseAmount(text, 'EUR'), 0, LARGEST_AMOUNT));
}

function readValue(row: FileRecord<Field>, type: number | undefined): number | undefined {
  if (type === 1) return row.require('value', parseEuros);
  return type === 2
    ? row.require('value', (text) => toMinor(within(parsePercent(text), 0, 100)))
    : 0;
}

function readVoucher(row: FileRecord<Field>, parseDay: (text: string) => Day): VoucherRecord {
  const type = row.require('type', parseType);
  const minimum = row.read('amount_from', parseEuros);
  return {
    code: row.require('code', parseCode) ?? '',
    type: type ?? 1,
    value: readValue(row, type) ?? 0,
    amount_from: minimum === null ? 0 : minimum,
    date_to: row.read('date_to', parseDay),
    max_uses: row.read('max_uses', (text) => within(parseCount(text), 1, 1_000_000_000)),
  };
}

/** The reader of a table of vouchers, or nothing when the file is something else. */
export function openVouchers(
  source: Source,
): ((findings: Findings) => Promise<VoucherRecord[]>) | undefined {
  const table = openTable(source, bySynonyms(COLUMNS));
  if (!table?.columns.has('value') || !table.columns.has('code') || table.columns.has('price'))
    return undefined;
  if (!table.columns.has('type')) throw unreadableFile('noColumn', { name: 'type' });

  return async (findings) => {
    const parseDay = await columnDayParser(table, 'date_to');
    const firstRows = new Map<string, number>();
    const vouchers: VoucherRecord[] = [];
    for await (const row of table.records(findings)) {
      const voucher = readVoucher(row, parseDay);
      const first = firstRows.get(voucher.code.toUpperCase());
      if (first && voucher.code) row.refuse('code', rowCause('repeated', { row: first }));
      firstRows.set(voucher.code.toUpperCase(), first ?? row.row);
      if (row.passes(findings)) vouchers.push(voucher);
    }
    return vouchers;
  };
}
