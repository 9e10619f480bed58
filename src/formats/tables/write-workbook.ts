/** The server's end of `scripts/workbook-child.js`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buffer, text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { MINUTE } from '../../common/dates';
import { packageFile } from '../../platform/package-root';
import type { ExportedTable } from './exported-table';

/** So many orders take the child about 200 MB. */
export const MOST_WORKBOOK_ROWS = 10_000;
export const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

async function* linesOf(table: ExportedTable): AsyncGenerator<string> {
  yield `${JSON.stringify(table.header)}\n`;
  for await (const rows of table.batches()) {
    yield rows.map((row) => `${JSON.stringify(row)}\n`).join('');
  }
}

async function writeInChild(table: ExportedTable): Promise<Buffer> {
  const script = packageFile('scripts/workbook-child.js');
  const child = spawn(process.execPath, ['--max-semi-space-size=2', script], {
    env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
    timeout: 2 * MINUTE,
  });
  try {
    const [file, complaint] = await Promise.all([
      buffer(child.stdout),
      text(child.stderr),
      pipeline(linesOf(table), child.stdin),
      once(child, 'close'),
    ]);
    if (child.exitCode !== 0) throw new Error(`No workbook: ${child.signalCode ?? complaint}`);
    return file;
  } finally {
    child.kill();
  }
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** One at a time, which bounds the memory. */
export function writeWorkbook(table: ExportedTable): Promise<Buffer> {
  const file = lastTurn.then(() => writeInChild(table));
  lastTurn = file.then(
    () => undefined,
    () => undefined,
  );
  return file;
}
