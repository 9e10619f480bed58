import { indexBy } from '../../common/lists';
import { shorten } from '../../common/text';
import type { TableLayout } from '../faults';
import type { Source } from '../source';
import { sheetsOf } from './csv';
import { headerKey } from './table';

const SAMPLES = 3;
const LONGEST_SAMPLE = 40;
const LONGEST_HEADER = 200;
const MOST_SHOWN_COLUMNS = 300;

export interface ColumnSample {
  header: string;
  samples: string[];
  /** Undefined when the file was not read far enough to tell. */
  isKnown?: boolean;
}

/** For a table that no reader took: its header is the first row with the most words. */
export function guessLayout(source: Source): TableLayout | undefined {
  const candidates = sheetsOf(source).flatMap(({ head }, sheet) =>
    head.map((cells, index) => {
      // A wrong separator cuts the rows unevenly.
      const isUsual = head.filter((other) => other.length === cells.length).length > 1;
      const words = cells.filter((cell) => /\p{L}/u.test(cell)).length;
      return { sheet, row: index + 1, words: isUsual ? words : 0 };
    }),
  );
  const [best] = candidates.sort((a, b) => b.words - a.words || a.row - b.row);
  return best && best.words >= 2 ? { sheet: best.sheet, row: best.row, known: [] } : undefined;
}

/** The columns that can be mapped, each with its first values. */
export function sampleColumns(source: Source, layout: TableLayout): ColumnSample[] {
  const [headers = [], ...rows] = sheetsOf(source)[layout.sheet]?.head.slice(layout.row - 1) ?? [];
  const columns = headers.map((header, position) => {
    const values = new Set(rows.map((cells) => cells[position] ?? '').filter(Boolean));
    const samples = [...values].slice(0, SAMPLES).map((value) => shorten(value, LONGEST_SAMPLE));
    return { header, samples, isKnown: layout.known[position] };
  });
  const named = columns.filter(
    ({ header }) => headerKey(header) && header.length <= LONGEST_HEADER,
  );
  const distinct = indexBy(named, ({ header }) => headerKey(header));
  return [...distinct.values()].slice(0, MOST_SHOWN_COLUMNS);
}
