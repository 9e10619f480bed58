/** Codes and quantities, as a buyer types them or pastes them from a spreadsheet. */
import { CsvError } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import type { SaleUnit } from '../common/measures';
import { fold } from '../common/text';
import { BadValue } from './faults';
import { cleanText, oneLine } from './source';
import { bySynonyms, parseDecimal, parseNumber } from './tables';

export type OrderRowFault = 'noCode' | 'noQuantity' | 'manyNumbers' | 'shortenedEan';

export interface OrderRow {
  /** Counted from 1, with the empty lines and the header. */
  number: number;
  text: string;
  code: string;
  /** As it is written, since how to read it depends on the product's unit. */
  quantity: string;
  fault?: OrderRowFault;
}

export interface OrderRows {
  /** The line that names the columns, without which its rows could not be read again. */
  header?: string;
  rows: OrderRow[];
}

interface Layout {
  separator: string;
  width: number;
  /** The code's column, then the EAN's. */
  codes: number[];
  quantity: number;
}

const SEPARATORS = ['\t', ';', '|'];
/** With −, ² and × escaped: one such character in a raw string doubles the bundle in memory. */
const FIGURE = String.raw`[-\u2212]?\d*[.,]?\d+\s?(?:\p{L}{1,5}[2\u00b2]?\.?|\u00d7)?`;
const QUANTITY = new RegExp(`^${FIGURE}$`, 'u');

/** As in `LAN-1 x 2`. A capital X may end a code. */
const TIMES = String.raw`\s+[x\u00d7*]\s*`;

/** A comma may part the code from the quantity and be its decimal mark too: `LAN-1,2,5`. */
const TYPED_PAIR = new RegExp(
  String.raw`^"?([^,"]*?[^,"\s])"?(?:${TIMES}|[\s,]+)"?(${FIGURE})"?,*$`,
  'u',
);
const SCIENTIFIC = /^\d[.,]\d+e\+\d+$/i;

const fieldOf = bySynonyms({
  code: [
    'kód',
    'kód produktu',
    'kód tovaru',
    'kód zboží',
    'sku',
    'product code',
    'Artikelnummer',
    'cod',
    'cod produs',
    'cikkszám',
  ],
  ean: ['gtin', 'čiarový kód', 'čárový kód', 'barcode', 'vonalkód'],
  quantity: [
    'množstvo',
    'množství',
    'počet',
    'počet kusov',
    'počet kusů',
    'ks',
    'qty',
    'Menge',
    'Anzahl',
    'cantitate',
    'mennyiség',
    'darab',
  ],
});

const UNIT_WORDS: Record<SaleUnit, RegExp> = {
  ks: /^(ks|kus|kusy|kusov|kusu|pc|pcs|st|stk|stuck|buc|db|x|×)$/,
  m: /^(m|bm)$/,
  m2: /^m[2²]$/,
  kg: /^kg$/,
  l: /^l$/,
};

function splitAt(line: string, delimiter: string): string[] {
  try {
    const [cells = []] = parse(line, { delimiter, relax_quotes: true });
    return cells.map(oneLine);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return line.split(delimiter).map(oneLine);
  }
}

function layoutOf(line: string): Layout | undefined {
  const separator = [...SEPARATORS, ','].find((each) => line.includes(each)) ?? ' ';
  const fields = splitAt(line, separator).map(fieldOf);
  const codes = [fields.indexOf('code'), fields.indexOf('ean')].filter((place) => place >= 0);
  const quantity = fields.indexOf('quantity');
  if (codes.length === 0 || quantity < 0) return undefined;
  return { separator, width: fields.length, codes, quantity };
}

type Pair = Pick<OrderRow, 'code' | 'quantity' | 'fault'>;

/** The code comes first. Of the cells after it, such as a name, only one may be a number. */
function readBare(line: string): Pair {
  const separator = SEPARATORS.find((each) => line.trim().includes(each));
  const typed = separator ? null : TYPED_PAIR.exec(oneLine(line));
  if (typed) return { code: typed[1] ?? '', quantity: typed[2] ?? '' };
  const [code = '', ...rest] = splitAt(line, separator ?? ',').filter(Boolean);
  const numbers = rest.filter((cell) => QUANTITY.test(cell));
  if (numbers.length > 1) return { code, quantity: '', fault: 'manyNumbers' };
  return { code, quantity: numbers[0] ?? (rest.length === 1 ? (rest[0] ?? '') : '') };
}

function readPair(line: string, layout: Layout | undefined): Pair {
  const isPlain = layout?.width === 2 && layout.quantity === 1;
  if (!layout || isPlain || !line.includes(layout.separator)) return readBare(line);
  const cells = splitAt(line, layout.separator);
  const code = layout.codes.map((place) => cells[place]).find(Boolean) ?? '';
  const fault = cells.slice(layout.width).some(Boolean) ? 'manyNumbers' : undefined;
  return { code, quantity: cells[layout.quantity] ?? '', fault };
}

function faultOf({ code, quantity, fault }: Pair): OrderRowFault | undefined {
  if (fault) return fault;
  if (!code) return 'noCode';
  if (SCIENTIFIC.test(code)) return 'shortenedEan';
  return quantity ? undefined : 'noQuantity';
}

/** Longer than any row of codes, and short enough for the patterns to be quick. */
const LONGEST_LINE = 1000;

/** A title may stand above the header. */
const HEAD_LINES = 5;

export function readOrderRows(text: string): OrderRows {
  const lines = text.split(/\r\n?|\n/).map((line, index) => ({ number: index + 1, text: line }));
  const filled = lines.filter((line) => /[^\s,;|"]/.test(cleanText(line.text)));
  const header = filled.slice(0, HEAD_LINES).find((line) => layoutOf(line.text));
  const layout = header && layoutOf(header.text);
  const rows = filled
    .filter((line) => line !== header)
    .map((line) => {
      const isLong = line.text.length > LONGEST_LINE;
      const pair = isLong ? { code: '', quantity: '' } : readPair(line.text, layout);
      return { ...line, ...pair, fault: faultOf(pair) };
    });
  return { header: header?.text, rows };
}

/** Nothing unless it is a number above zero, bare or in this unit. `1.000` pieces could be either. */
export function readOrderedQuantity(written: string, unit: SaleUnit): number | undefined {
  const [, figure = '', word = ''] = /^([^\p{L}×]*)(.*?)\.?$/u.exec(written) ?? [];
  if (word && !UNIT_WORDS[unit].test(fold(word))) return undefined;
  try {
    const quantity = unit === 'ks' ? parseNumber(figure) : parseDecimal(figure);
    return quantity > 0 ? quantity : undefined;
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    return undefined;
  }
}
