import { IS_SHORT } from './run-size.js';

export function printTable(title, header, rows) {
  const lines = [header, ...rows].map((cells) => cells.map(String));
  const widths = header.map((_, column) => Math.max(3, ...lines.map((row) => row[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`\n### ${title}\n`);
  for (const cells of lines.toSpliced(1, 0, rule)) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  }
}

/** A missed target also makes the run end with status 1. */
export function verdict(isMet) {
  if (IS_SHORT) return '';
  if (!isMet) process.exitCode = 1;
  return isMet ? 'met' : 'MISSED';
}

export function figure(value) {
  return value >= 100 ? value.toFixed(0) : value.toPrecision(value < 1 ? 2 : 3);
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
