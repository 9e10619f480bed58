import { SECOND } from '../../common/dates';
import type { Phrase } from '../../common/phrases';
import { Refusal } from '../../common/refusal';
import type { Right } from '../../common/rights';
import type { RowFault, TableLayout } from '../../formats/faults';
import type { Source } from '../../formats/source';
import { guessLayout, sampleColumns } from '../../formats/tables/layout';
import { defineJob } from '../../platform/jobs';
import type { ImportOptions, ImportProgress, ImportReport, ProductChange } from './types';
import { type Upload, type UploadJob, findUpload, updateUpload } from './uploads';
import { saveRefusedRows } from './refused-rows';
import { withUploadedSource } from './upload-files';
import { findActiveAccount } from '../customers';
import type { Shop } from '../shop';
import { importFile } from './import-file';

export const MOST_ATTEMPTS = 5;
const MOST_KEPT_FAULTS = 50_000;
const SHOWN_FAULTS = 10;
const SHOWN_CHANGES = 20;

type Importer = (source: Source, options: ImportOptions) => Promise<ImportReport>;

/** What an import tells on its way. */
interface Notes {
  progress?: ImportProgress;
  layout?: TableLayout;
  faults: RowFault[];
  updated: ProductChange[];
  created: ProductChange[];
}

function listeners(notes: Notes): ImportOptions {
  return {
    onProgress: (progress) => void (notes.progress = progress),
    onLayout: (layout) => void (notes.layout = layout),
    onFault(fault) {
      if (notes.faults.length < MOST_KEPT_FAULTS) notes.faults.push(fault);
    },
    onChange(change) {
      // Parents come first and have no price, so they would fill the preview and show nothing.
      if (!change.before && Object.keys(change.after.prices).length === 0) return;
      const changes = change.before ? notes.updated : notes.created;
      if (changes.length < SHOWN_CHANGES) changes.push(change);
    },
  };
}

/** An upload that names no sender is from the time when only admins had the page. */
async function rightsOfSender(shop: Shop, { sender_id }: Upload): Promise<Right[]> {
  if (sender_id === null) return ['admin'];
  return (await findActiveAccount(shop, sender_id))?.rights ?? [];
}

async function importWithProgress(
  shop: Shop,
  upload: Upload,
  notes: Notes,
  load: (options: ImportOptions) => Promise<ImportReport>,
): Promise<ImportReport> {
  const dryRun = upload.state === 'checking';
  const timer = setInterval(() => {
    updateUpload(shop, upload, { progress: notes.progress ?? null }).catch((error: unknown) =>
      shop.log.warn({ err: error }, 'could not note the progress of an import'),
    );
  }, SECOND);
  try {
    // Rows are skipped only when the preview has said that some would be.
    const skipInvalid = dryRun || Boolean(upload.report?.invalidRows);
    return await load({
      ...upload.choices,
      rights: await rightsOfSender(shop, upload),
      name: upload.name,
      dryRun,
      skipInvalid,
      ...listeners(notes),
    });
  } finally {
    clearInterval(timer);
  }
}

/** A run that was cut short finds its own work unchanged, so the preview tells what it changed. */
function countsOfWholeRun(
  { state, attempts, report: preview }: Upload,
  report: ImportReport,
): ImportReport {
  if (state !== 'running' || attempts === 0 || !preview || report.outcome !== 'imported')
    return report;
  const { created, updated } = preview;
  const unchanged = report.created + report.updated + report.unchanged - created - updated;
  return unchanged < 0 ? report : { ...report, created, updated, unchanged };
}

/** Anything but a refusal is thrown on. */
export function phraseOf(error: unknown): Phrase {
  if (!(error instanceof Refusal)) throw error;
  return typeof error.phrase === 'string' ? { key: error.phrase } : error.phrase;
}

async function workOnSource(
  shop: Shop,
  upload: Upload,
  source: Source,
  importer: Importer,
): Promise<void> {
  const notes: Notes = { faults: [], updated: [], created: [] };
  let result: Partial<Upload>;
  try {
    const told = await importWithProgress(shop, upload, notes, (options) =>
      importer(source, options),
    );
    const report = countsOfWholeRun(upload, told);
    await saveRefusedRows(shop, upload, { source, layout: notes.layout, faults: notes.faults });
    result = {
      state: report.outcome === 'imported' ? 'imported' : 'previewed',
      report: { ...report, errors: report.errors.slice(0, SHOWN_FAULTS) },
    };
  } catch (error) {
    result = { state: 'failed', report: null, failure: phraseOf(error) };
  }
  const layout = notes.layout ?? guessLayout(source);
  const columns = layout ? sampleColumns(source, layout) : [];
  const changes = [...notes.updated, ...notes.created].slice(0, SHOWN_CHANGES);
  await updateUpload(shop, upload, { ...result, preview: { columns, changes } });
}

/** Previews or runs an upload. After a crash it starts over, and skips what the shop holds by now. */
export async function workOnUpload(
  shop: Shop,
  job: UploadJob,
  importer: Importer = (source, options) => importFile(shop, source, options),
): Promise<void> {
  const upload = await findUpload(shop, job.id);
  if (upload?.round !== job.round || !['checking', 'running'].includes(upload.state)) return;
  const fail = async (failure: Phrase): Promise<void> => {
    await updateUpload(shop, upload, { state: 'failed', report: null, failure });
  };
  if (upload.attempts >= MOST_ATTEMPTS) return fail({ key: 'admin-imports.screen.gaveUp' });
  await updateUpload(shop, upload, { attempts: upload.attempts + 1 });
  await withUploadedSource(shop, upload, (source) =>
    workOnSource(shop, upload, source, importer),
  ).catch((error: unknown) => fail(phraseOf(error)));
}

export const importsWorkJob = defineJob(
  'imports.work',
  (shop: Shop, job: UploadJob) => workOnUpload(shop, job),
  { slow: true },
);
