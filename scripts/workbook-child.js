// Turns rows into an XLSX file. The library holds the whole workbook in memory and does not pause,
// so `src/formats/tables/write-workbook.ts` runs it in this process of its own. It is plain
// JavaScript, so that the sources and the built command start the same file.
import { createInterface } from 'node:readline';
import writeExcelFile from 'write-excel-file/node';

const WIDEST_COLUMN = 40;
const LONGEST_TEXT = 32_767;

function toCell(cell) {
  if (cell === null || cell === '') return null;
  if (typeof cell === 'number') return cell;
  // The type keeps a text such as `=1+1` or `007` a text.
  if (typeof cell === 'string') return { type: String, value: cell.slice(0, LONGEST_TEXT) };
  return { type: Date, value: new Date(`${cell.wallClock}Z`), format: 'dd.mm.yyyy hh:mm' };
}

const rows = [];
const widths = [];
for await (const line of createInterface({ input: process.stdin })) {
  const cells = JSON.parse(line);
  for (const [index, cell] of cells.entries()) {
    widths[index] = Math.max(widths[index] ?? 0, String(cell?.wallClock ?? cell ?? '').length);
  }
  rows.push(cells.map(toCell));
}
rows[0] = rows[0].map((cell) => ({ ...cell, fontWeight: 'bold' }));
const columns = widths.map((width) => ({ width: Math.min(width + 2, WIDEST_COLUMN) }));
process.stdout.write(await writeExcelFile(rows, { columns, stickyRowsCount: 1 }).toBuffer());
