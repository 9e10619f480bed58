/** A job may run on another machine than the upload came to, so the file goes to the file store. */
import { mkdir, open, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { HOUR } from '../../common/dates';
import { conflict } from '../../common/refusal';
import { shorten } from '../../common/text';
import { unreadableFile } from '../../formats/faults';
import { type Source, oneLine, openFile } from '../../formats/source';
import { insertRow } from '../../platform/database';
import { defineJob } from '../../platform/jobs';
import { scratchFolder, sweepScratch } from '../../platform/scratch';
import { randomToken } from '../../platform/tokens';
import type { Shop } from '../shop';
import { removeRefusedRows } from './refused-rows';
import {
  RESTING_STATES,
  UPLOAD_KEPT_FOR,
  type Upload,
  queueFirstPreview,
  updateUpload,
} from './uploads';

export const LARGEST_UPLOAD = 500_000_000;

const PART_BYTES = 4_000_000;
const LONGEST_NAME = 200;

function partKeys({ id, size }: Pick<Upload, 'id' | 'size'>): string[] {
  const length = Math.ceil(size / PART_BYTES);
  return Array.from({ length }, (_, part) => `uploads/${id}-part-${part}`);
}

export interface SentFile {
  name: string;
  path: string;
  senderId: number;
}

/** The row comes first, so that a sweep finds every part. */
export async function storeUpload(shop: Shop, file: SentFile, moveId?: number): Promise<number> {
  const { size } = await stat(file.path);
  const id = await insertRow(shop.db, 'uploads', {
    name: shorten(oneLine(file.name), LONGEST_NAME),
    size,
    sender_id: file.senderId,
    move_id: moveId ?? null,
    state: 'receiving',
    choices: '{}',
    created_at: shop.clock.now(),
  });
  const handle = await open(file.path);
  try {
    const buffer = Buffer.alloc(Math.min(size, PART_BYTES));
    for (const key of partKeys({ id, size })) {
      const { bytesRead } = await handle.read(buffer);
      await shop.files.write(key, buffer.subarray(0, bytesRead));
    }
  } finally {
    await handle.close();
  }
  return id;
}

export async function receiveUpload(shop: Shop, file: SentFile): Promise<number> {
  const id = await storeUpload(shop, file);
  await queueFirstPreview(shop, id);
  return id;
}

async function* readParts(shop: Shop, upload: Upload): AsyncGenerator<Buffer> {
  for (const key of partKeys(upload)) {
    const part = await shop.files.read(key);
    if (!part) throw unreadableFile('lost');
    yield part;
  }
}

/** Readers go through a file several times, so they get a copy on this machine. */
export async function withScratchSource<Result>(
  shop: Shop,
  parts: AsyncIterable<Buffer>,
  read: (source: Source) => Promise<Result>,
): Promise<Result> {
  await mkdir(scratchFolder(shop.env), { recursive: true });
  const copy = path.join(scratchFolder(shop.env), `import-${randomToken()}`);
  try {
    await writeFile(copy, parts);
    return await read(await openFile(copy));
  } finally {
    await rm(copy, { force: true });
  }
}

export function withUploadedSource<Result>(
  shop: Shop,
  upload: Upload,
  read: (source: Source) => Promise<Result>,
): Promise<Result> {
  return withScratchSource(shop, readParts(shop, upload), read);
}

/** Takes the upload out of use first. False when a job has it in hand. */
async function removeFiles(shop: Shop, upload: Upload): Promise<boolean> {
  if (!RESTING_STATES.includes(upload.state)) return false;
  const closed = { round: upload.round + 1, swept_at: upload.swept_at ?? shop.clock.now() };
  if (!(await updateUpload(shop, upload, closed))) return false;
  for (const key of partKeys(upload)) await shop.files.remove(key);
  await removeRefusedRows(shop, upload);
  return true;
}

export async function deleteUpload(shop: Shop, upload: Upload): Promise<void> {
  if (!(await removeFiles(shop, upload)))
    throw conflict('upload_busy', 'admin-imports.screen.busy');
  await shop.db('uploads').where({ id: upload.id }).delete();
}

/** Files hold personal data, so samples and refused values go with them, and only counts stay. */
async function sweepUploads(shop: Shop): Promise<void> {
  await sweepScratch(shop);
  const ids = await shop
    .db('uploads')
    .where('created_at', '<', shop.clock.now() - UPLOAD_KEPT_FOR)
    .where((query) => void query.whereNull('swept_at').orWhere('size', '>', 0))
    .pluck('id');
  for (const id of ids) {
    const upload = await shop.db('uploads').where({ id }).first();
    if (!upload || !(await removeFiles(shop, upload))) continue;
    const report = upload.report && { ...upload.report, errors: [] };
    const left = { size: 0, refused_parts: 0, preview: null, report };
    await updateUpload(shop, { id, round: upload.round + 1 }, left);
  }
}

export const importsSweepJob = defineJob('imports.sweep', sweepUploads, {
  every: 6 * HOUR,
  slow: true,
});
