import { setImmediate as yieldToRequests, setTimeout as sleep } from 'node:timers/promises';
import type { Phrase } from '../../common/phrases';
import { type Findings, type RowFault, unreadableFile } from '../../formats/faults';
import { requireImportRights } from './import-rights';
import { endChange, resumeChange, withinChange } from '../journal';
import type { Shop } from '../shop';
import type {
  CheckedImport,
  ImportCounts,
  ImportOptions,
  ImportReport,
  RecognisedImport,
} from './types';

const MOST_LISTED_ERRORS = 1000;

/** Longer than a waiting writer sleeps between its tries, so that an order gets its turn. */
const PAUSE_MS = 8;

export interface CollectedFindings extends Findings {
  errors: RowFault[];
  invalidRows: Set<number>;
  warnings: Map<string, Phrase>;
}

export function collectFindings({ onFault, onLayout }: ImportOptions): CollectedFindings {
  const errors: RowFault[] = [];
  const invalidRows = new Set<number>();
  const warnings = new Map<string, Phrase>();
  return {
    errors,
    invalidRows,
    warnings,
    noteLayout: onLayout,
    refuse(fault) {
      onFault?.(fault);
      invalidRows.add(fault.row);
      if (errors.length < MOST_LISTED_ERRORS) errors.push(fault);
    },
    warn(name, values) {
      const phrase = { key: `admin-imports.warning.${name}`, values };
      warnings.set(JSON.stringify(phrase), phrase);
    },
  };
}

async function applyBatches(
  checked: CheckedImport,
  counts: ImportCounts,
  options: ImportOptions,
): Promise<void> {
  for await (const batch of checked.apply()) {
    for (const name of Object.keys(counts) as (keyof ImportCounts)[]) {
      counts[name] += batch[name] ?? 0;
    }
    const done = counts.created + counts.updated + counts.unchanged;
    options.onProgress?.({ step: 'writing', done, total: checked.total });
    if (!options.dryRun && (batch.created || batch.updated)) await sleep(PAUSE_MS);
    else await yieldToRequests();
  }
}

/** Checks the whole file, and only then writes it, a batch at a time. The kind must have this `shop`. */
export async function runImport(
  shop: Shop,
  file: RecognisedImport,
  options: ImportOptions,
): Promise<ImportReport> {
  if (options.rights) requireImportRights(options.rights, file.kind);
  if (options.only && file.kind !== 'catalog') throw unreadableFile('onlyCatalog');
  const findings = collectFindings(options);
  const checked = await file.check(findings);
  if (checked.total === 0 && findings.errors.length === 0) throw unreadableFile('noRows');
  const counts: ImportCounts = { products: 0, variants: 0, created: 0, updated: 0, unchanged: 0 };
  const report = (outcome: ImportReport['outcome']): ImportReport => ({
    kind: file.kind,
    format: file.format,
    outcome,
    ...counts,
    invalidRows: findings.invalidRows.size,
    errors: findings.errors.sort((a, b) => a.row - b.row),
    warnings: [...findings.warnings.values()],
  });
  const isRefused = findings.errors.length > 0 && (!options.skipInvalid || checked.total === 0);
  if (isRefused) return report('refused');

  const title = { kind: `admin-imports.kind.${file.kind}`, name: options.name ?? '' };
  const hasOwnChange = !options.dryRun && !file.isFinal && !options.changeId;
  const changeId = hasOwnChange ? await resumeChange(shop, title) : undefined;
  await withinChange(shop, changeId ?? options.changeId, () =>
    applyBatches(checked, counts, options),
  );
  const done = report(options.dryRun ? 'previewed' : 'imported');
  return changeId && (await endChange(shop, changeId)) ? { ...done, changeId } : done;
}
