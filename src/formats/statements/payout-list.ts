import type { Currency, Minor } from '../../common/money';
import { FileRecord, type Findings } from '../faults';
import { type Source, cleanText } from '../source';
import { parseAmount } from '../tables';
import { openRankedTable } from './ranked-table';
import { tidy, toCents, unreadableStatement } from './statement';

export const MOST_PAYOUT_ROWS = 1000;

const HEADERS = {
  order: [
    'Číslo objednávky',
    'Objednávka',
    'Order number',
    'Order',
    'Variabilný symbol',
    'Variabilní symbol',
    'VS',
    'Referencia',
    'Reference',
    'COD reference',
  ],
  parcel: [
    'Číslo zásielky',
    'Číslo zásilky',
    'Číslo balíka',
    'Číslo balíku',
    'Podacie číslo',
    'Podací číslo',
    'Čiarový kód',
    'Čárový kód',
    'Zásielka',
    'Zásilka',
    'Parcel number',
    'Tracking number',
    'Barcode',
    'Parcel',
  ],
  amount: [
    'Vybraná dobierka',
    'Vybraná dobírka',
    'Dobierka',
    'Dobírka',
    'Suma dobierky',
    'Částka dobírky',
    'COD amount',
    'COD',
    'Suma',
    'Částka',
    'Čiastka',
    'Amount',
  ],
};

/** Packeta prints its numbers in groups: `Z 123 4567 890`. */
const PLAIN_LINE = /^(Z \d{3} \d{4} \d{3}|[^\s;,]+)[\s;,]*([^;\t]*)/;

type Field = keyof typeof HEADERS;

export interface PayoutRow {
  row: number;
  /** Of the order or of the parcel; a list may give both. */
  numbers: string[];
  /** Undefined where the list gives none. */
  amount: Minor | undefined;
}

/** Without a header, each line is a number and perhaps an amount. */
async function* readPlainLines(source: Source): AsyncGenerator<FileRecord<Field>> {
  let text = source.sheets?.[0]?.cells.map((cells) => cells.join('\t')).join('\n') ?? '';
  if (!source.sheets) for await (const part of source.text()) text += part;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [, number = '', amount = ''] = PLAIN_LINE.exec(cleanText(line.replaceAll('"', ''))) ?? [];
    const cells = { order: number, parcel: '', amount };
    const columnOf = (field: Field): string => (field === 'amount' ? '2' : '1');
    if (number) yield new FileRecord<Field>(index + 1, (field) => cells[field], columnOf);
  }
}

/** A carrier's list of the parcels whose cash it pays out. */
export async function readPayoutList(
  source: Source,
  currency: Currency,
  findings: Findings,
): Promise<PayoutRow[]> {
  if (source.shape !== 'table') throw unreadableStatement('payoutList');
  const table = openRankedTable(source, HEADERS);
  const rows: PayoutRow[] = [];
  let count = 0;
  for await (const record of table?.records(findings) ?? readPlainLines(source)) {
    count += 1;
    if (count > MOST_PAYOUT_ROWS) throw unreadableStatement('many', { most: MOST_PAYOUT_ROWS });
    const numbers = [record.text('order'), record.text('parcel')]
      .map(tidy)
      .filter((number) => /\d/.test(number));
    // A title or a total names no parcel.
    if (numbers.length === 0) continue;
    const amount = record.read('amount', (text) => toCents(parseAmount(text, currency)));
    if (amount && amount < 0) record.refuse('amount', { key: 'admin-bank.row.negative' });
    // Under a header, an empty amount is a parcel that was paid in advance.
    const hasCash = amount !== 0 && !(table && amount === null);
    if (record.passes(findings) && hasCash) {
      rows.push({ row: record.row, numbers, amount: amount ?? undefined });
    }
  }
  return rows;
}
