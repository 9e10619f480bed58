import { say } from '../../common/phrases';
import { translator } from '../../platform/translations';
import type { ImportProgress, ImportReport } from '../../shop/imports';

const MOST_PRINTED_ERRORS = 20;
const PROGRESS_EVERY_MS = 1000;

/** Silent for the first second, so that a short import prints only its result. */
export function showProgress(): (progress: ImportProgress) => void {
  let shownAt = performance.now();
  return ({ step, done, total }) => {
    if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    console.error(step === 'checking' ? `Checked ${done} rows` : `Done ${done} of ${total}`);
  };
}

function inEnglish(report: ImportReport): { errors: string[]; warnings: string[] } {
  const t = translator('en');
  return {
    errors: report.errors.map((error) => say(t, error.cause)),
    warnings: report.warnings.map((warning) => say(t, warning)),
  };
}

export function printJson(report: ImportReport): void {
  const texts = inEnglish(report);
  const errors = report.errors.map(({ row, column }, index) => ({
    row,
    column,
    message: texts.errors[index],
  }));
  console.log(JSON.stringify({ ...report, errors, warnings: texts.warnings }));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function printErrors(report: ImportReport): void {
  const { errors } = inEnglish(report);
  for (const [index, { row, column }] of report.errors.slice(0, MOST_PRINTED_ERRORS).entries()) {
    console.error(`Row ${row}, column ${column}: ${errors[index]}`);
  }
  if (errors.length > MOST_PRINTED_ERRORS) console.error('There are more; --json lists them.');
}

export function printSummary(report: ImportReport): void {
  const { products, variants, created, updated, unchanged, invalidRows } = report;
  for (const warning of inEnglish(report).warnings) console.log(`Note: ${warning}`);
  const verb = report.outcome === 'previewed' ? 'Would import' : 'Imported';
  const contents =
    report.kind === 'catalog'
      ? `${counted(products, 'product')} and ${counted(variants, 'variant')}`
      : `${counted(created + updated + unchanged, 'record')} (${report.kind.replace('oldOrders', 'old orders')})`;
  console.log(
    `${verb} ${contents}: ${created} created, ${updated} updated, ${unchanged} unchanged.`,
  );
  if (invalidRows > 0) console.log(`Skipped ${counted(invalidRows, 'invalid row')}.`);
  if (report.changeId) console.log(`To take it back: jarmok undo ${report.changeId}`);
  if (report.outcome === 'previewed') console.log('This was a dry run; nothing was changed.');
}
