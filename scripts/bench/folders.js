import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { sized } from './run-size.js';

export const PROJECT = path.resolve(import.meta.dirname, '../..');
export const BENCH_DIR = path.resolve(
  process.env.BENCH_DIR || path.join(os.tmpdir(), 'jarmok-bench'),
);

/** Fills a folder that later runs reuse. One whose making was interrupted is made again. */
export async function keptFolder(name, fill) {
  const folder = path.join(BENCH_DIR, sized(name, `short-${name}`));
  const stamp = path.join(folder, '.ready');
  if (existsSync(stamp)) return folder;
  console.error(`Setting up ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await fill(folder);
  writeFileSync(stamp, '');
  return folder;
}

/** A folder that lasts until the run ends. */
export function scratchFolder() {
  mkdirSync(BENCH_DIR, { recursive: true });
  const folder = mkdtempSync(path.join(BENCH_DIR, 'scratch-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** A copy to measure on, so that every run begins with the same shop. */
export function scratchCopy(folder) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}
