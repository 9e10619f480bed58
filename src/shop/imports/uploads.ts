import { DAY, type Instant } from '../../common/dates';
import type { ListQuery, Paged } from '../../common/lists';
import type { Phrase } from '../../common/phrases';
import { conflict } from '../../common/refusal';
import type { ColumnSample } from '../../formats/tables/layout';
import { readListPage } from '../../platform/database/listing';
import { queueJob } from '../../platform/jobs';
import { type Shop, transact } from '../shop';
import type { ImportChoices, ImportProgress, ImportReport, ProductChange } from './types';

export const UPLOAD_KEPT_FOR = 7 * DAY;

/** `receiving` → `checking` → `previewed` → `running` → `imported`; a job may end in `failed`. */
export type UploadState =
  'receiving' | 'checking' | 'previewed' | 'running' | 'imported' | 'failed';

/** States in which no job has the upload in hand. */
export const RESTING_STATES: UploadState[] = ['receiving', 'previewed', 'imported', 'failed'];

export interface UploadPreview {
  columns: ColumnSample[];
  changes: ProductChange[];
}

/** What a move has found a file to be. */
export interface MovePart {
  kind: string;
  /** The language that its letters show. */
  tongue?: 'sk' | 'cs';
}

export interface Upload {
  id: number;
  name: string;
  size: number;
  /** The file is theirs and the admins' to see, and is imported with their rights. */
  sender_id: number | null;
  /** Such a file is previewed and run only with the others of its move. */
  move_id: number | null;
  part: MovePart | null;
  state: UploadState;
  round: number;
  attempts: number;
  refused_parts: number;
  choices: ImportChoices;
  progress: ImportProgress | null;
  report: ImportReport | null;
  failure: Phrase | null;
  preview: UploadPreview | null;
  created_at: Instant;
  /** Since then only the summary is left. */
  swept_at: Instant | null;
}

export type UploadJob = Pick<Upload, 'id' | 'round'>;
export type ListedUpload = Pick<
  Upload,
  'id' | 'name' | 'state' | 'report' | 'created_at' | 'swept_at'
>;

export function findUpload({ db }: Shop, id: number): Promise<Upload | undefined> {
  return db('uploads').where({ id }).whereNot({ state: 'receiving' }).first();
}

export function listMoveUploads({ db }: Shop, moveId: number): Promise<Upload[]> {
  return db('uploads')
    .where({ move_id: moveId })
    .whereNot({ state: 'receiving' })
    .orderBy('id')
    .select();
}

export function pageUploads(
  { db }: Shop,
  list: ListQuery,
  senderId?: number,
): Promise<Paged<ListedUpload>> {
  const uploads = db('uploads')
    .whereNot({ state: 'receiving' })
    .where(senderId ? { sender_id: senderId } : {})
    .select('id', 'name', 'state', 'report', 'created_at', 'swept_at');
  return readListPage(uploads, list, {
    sorts: { name: 'name', time: 'created_at' },
    order: 'id desc',
    search: ['name'],
  });
}

/** False when the upload has gone on to another round. */
export async function updateUpload(
  { db }: Shop,
  { id, round }: UploadJob,
  changes: Partial<Upload>,
): Promise<boolean> {
  const columns = Object.entries(changes).map(([name, value]): [string, unknown] => [
    name,
    value !== null && typeof value === 'object' ? JSON.stringify(value) : value,
  ]);
  return (await db('uploads').where({ id, round }).update(Object.fromEntries(columns))) > 0;
}

async function beginRound(shop: Shop, upload: UploadJob, changes: Partial<Upload>): Promise<void> {
  const next: UploadJob = { id: upload.id, round: upload.round + 1 };
  const fresh = { round: next.round, attempts: 0, progress: null, failure: null };
  await transact(shop, async (shop) => {
    if (!(await updateUpload(shop, upload, { ...fresh, ...changes }))) {
      throw conflict('upload_moved_on', 'admin-imports.screen.movedOn');
    }
    await queueJob(shop, 'imports.work', next);
  });
}

export function queueFirstPreview(shop: Shop, id: number): Promise<void> {
  return beginRound(shop, { id, round: 0 }, { state: 'checking' });
}

/** Whether a file is being imported, or still may be. */
export async function hasOpenUpload({ db }: Shop): Promise<boolean> {
  const open = db('uploads').whereNull('swept_at').whereNot({ state: 'imported' });
  return Boolean(await open.first('id'));
}

export function isUndecided({ state, swept_at, move_id }: Upload): boolean {
  return !swept_at && !move_id && (state === 'previewed' || state === 'failed');
}

export async function queuePreview(
  shop: Shop,
  upload: Upload,
  choices: ImportChoices,
): Promise<void> {
  if (!isUndecided(upload)) throw conflict('upload_moved_on', 'admin-imports.screen.movedOn');
  await beginRound(shop, upload, { state: 'checking', choices });
}

export function isRunnable(upload: Upload): boolean {
  return (
    isUndecided(upload) && upload.state === 'previewed' && upload.report?.outcome === 'previewed'
  );
}

export async function queueRun(shop: Shop, upload: Upload): Promise<void> {
  if (!isRunnable(upload)) throw conflict('upload_moved_on', 'admin-imports.screen.movedOn');
  await beginRound(shop, upload, { state: 'running' });
}
