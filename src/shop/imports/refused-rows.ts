import { groupBy } from '../../common/lists';
import type { Phrase } from '../../common/phrases';
import type { RowFault, TableLayout } from '../../formats/faults';
import type { Source } from '../../formats/source';
import { CSV_START, type Sheet, sheetsOf, writeCsvRows } from '../../formats/tables';
import type { Shop } from '../shop';
import { type Upload, updateUpload } from './uploads';

const ROWS_IN_PART = 200;

/** What a spreadsheet in Slovakia and Czechia splits a row at. */
const SEPARATOR = ';';

interface RefusedRow {
  row: number;
  faults: RowFault[];
  cells: string[];
}

interface Part {
  headers: string[];
  rows: RefusedRow[];
}

function partKey(upload: Upload, part: number): string {
  return `uploads/${upload.id}-refused-${part}`;
}

export async function removeRefusedRows(shop: Shop, upload: Upload): Promise<void> {
  for (let part = 0; part < upload.refused_parts; part += 1) {
    await shop.files.remove(partKey(upload, part));
  }
}

async function* joinCells(
  byRow: Map<number, RowFault[]>,
  sheet?: Sheet,
): AsyncGenerator<RefusedRow> {
  const left = new Map(byRow);
  let row = 0;
  for await (const cells of sheet?.rows() ?? []) {
    row += 1;
    const faults = left.get(row);
    if (faults) yield { row, faults, cells };
    left.delete(row);
    if (left.size === 0) return;
  }
  for (const [row, faults] of left) yield { row, faults, cells: [] };
}

/** A table's rows are kept whole, so that they can be corrected and imported by themselves. */
export async function saveRefusedRows(
  shop: Shop,
  upload: Upload,
  { source, layout, faults }: { source: Source; layout?: TableLayout; faults: RowFault[] },
): Promise<void> {
  const byRow = groupBy(
    faults.toSorted((a, b) => a.row - b.row),
    (fault) => fault.row,
  );
  await removeRefusedRows(shop, upload);
  await updateUpload(shop, upload, { refused_parts: Math.ceil(byRow.size / ROWS_IN_PART) });
  if (byRow.size === 0) return;

  const sheet = layout && sheetsOf(source)[layout.sheet];
  const headers = (layout && sheet?.head[layout.row - 1]) ?? [];
  const rows: RefusedRow[] = [];
  let count = 0;
  for await (const row of joinCells(byRow, sheet)) {
    rows.push(row);
    count += 1;
    if (rows.length < ROWS_IN_PART && count < byRow.size) continue;
    const part: Part = { headers, rows: rows.splice(0) };
    const key = partKey(upload, Math.ceil(count / ROWS_IN_PART) - 1);
    await shop.files.write(key, Buffer.from(JSON.stringify(part)));
  }
}

/** The number and the causes of each refused row, and then its own cells. */
export async function* refusedRowsCsv(
  shop: Shop,
  upload: Upload,
  say: (phrase: Phrase | string) => string,
): AsyncGenerator<string> {
  const titles = [say('admin-imports.screen.refusedRow'), say('admin-imports.screen.refusedCause')];
  const explain = (faults: RowFault[]): string =>
    faults.map(({ column, cause }) => `${column}: ${say(cause)}`).join(' ');
  for (let index = 0; index < upload.refused_parts; index += 1) {
    const content = await shop.files.read(partKey(upload, index));
    if (!content) return;
    const { headers, rows } = JSON.parse(content.toString()) as Part;
    if (index === 0) yield CSV_START + writeCsvRows([[...titles, ...headers]], SEPARATOR);
    yield writeCsvRows(
      rows.map(({ row, faults, cells }) => [row, explain(faults), ...cells]),
      SEPARATOR,
    );
  }
}
