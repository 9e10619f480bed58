import { type Instant, toWallClock } from '../../common/dates';
import { CSV_START, type Cell, writeCsvRows } from './csv';

/** A moment goes by the shop's clock, since a spreadsheet knows no time zones. */
export type ExportedCell = Cell | { wallClock: string };

/** A list on its way into a file, which is read a part at a time. */
export interface ExportedTable {
  header: string[];
  total: number;
  batches(): AsyncIterable<ExportedCell[][]>;
}

export type ExportedColumns<Row> = Record<string, (row: Row) => ExportedCell>;

export function momentCell(instant: Instant | null): ExportedCell {
  return instant === null ? null : { wallClock: toWallClock(instant) };
}

export function exportedTable<Row>(
  columns: ExportedColumns<Row>,
  total: number,
  read: () => AsyncIterable<Row[]>,
): ExportedTable {
  const cellMakers = Object.values(columns);
  return {
    header: Object.keys(columns),
    total,
    async *batches() {
      for await (const rows of read()) yield rows.map((row) => cellMakers.map((make) => make(row)));
    },
  };
}

function plainCell(cell: ExportedCell): Cell {
  return cell && typeof cell === 'object' ? cell.wallClock.replace('T', ' ') : cell;
}

export async function* writeCsvTable(table: ExportedTable): AsyncGenerator<string> {
  yield CSV_START + writeCsvRows([table.header]);
  for await (const rows of table.batches()) {
    yield writeCsvRows(rows.map((row) => row.map(plainCell)));
  }
}
