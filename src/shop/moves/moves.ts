import { conflict } from '../../common/refusal';
import { shorten } from '../../common/text';
import { insertRow } from '../../platform/database';
import { queueJob } from '../../platform/jobs';
import { afterCommit } from '../../platform/platform';
import {
  type ImportChoices,
  type SentFile,
  type Upload,
  deleteUpload,
  listMoveUploads,
  storeUpload,
  updateUpload,
} from '../imports';
import { type Change, beginChange, listChanges } from '../journal';
import { type Shop, transact } from '../shop';
import { isReady, planFiles } from './plan';
import type { Move, MoveRound } from './types';

const MOVE_CHANGE = 'admin-imports.kind.move';
const LISTED_RUNS = 20;
const LONGEST_TITLE = 200;

export interface Decision {
  round: number;
  isRun: boolean;
  fetchesPictures: boolean;
  /** By the file's id. */
  choicesFor(id: number): ImportChoices | 'removed';
}

const movedOn = (): Error => conflict('upload_moved_on', 'admin-imports.screen.movedOn');

/** As with any upload, it is its sender's. One whose job was discarded is over, and bars no new one. */
export async function findLastMove({ db }: Shop, senderId: number): Promise<Move | undefined> {
  const move = await db('moves').where({ sender_id: senderId }).orderBy('id', 'desc').first();
  if (move?.state !== 'checking' && move?.state !== 'running') return move;
  const isStranded = await db('moves')
    .where({ id: move.id, state: move.state })
    .whereNotExists(db('jobs').where({ name: 'moves.work' }))
    .first('id');
  return isStranded ? { ...move, state: 'done' } : move;
}

/** With the redirects that their checks have made, which would keep products from being deleted. */
export function listRuns(shop: Shop): Promise<Change[]> {
  return listChanges(shop, [MOVE_CHANGE, 'admin-move-check.change'], LISTED_RUNS);
}

/** Only one of two posts gets past it. */
async function beginRound(shop: Shop, move: MoveRound, changes: Partial<Move>): Promise<void> {
  const next = { id: move.id, round: move.round + 1 };
  const waiting = shop.db('moves').where({ id: move.id, round: move.round, state: 'previewed' });
  const { state, fetches_pictures, change_id } = changes;
  const columns = { state, fetches_pictures, change_id, round: next.round, attempts: 0 };
  if (!(await waiting.update(columns))) throw movedOn();
  await queueJob(shop, 'moves.work', next);
}

async function requireWaiting(shop: Shop, senderId: number, round: number): Promise<Move> {
  const move = await findLastMove(shop, senderId);
  if (move?.state !== 'previewed' || move.round !== round) throw movedOn();
  return move;
}

async function openMove(shop: Shop, senderId: number): Promise<MoveRound> {
  const last = await findLastMove(shop, senderId);
  if (last && last.state !== 'done') return requireWaiting(shop, senderId, last.round);
  const row = { sender_id: senderId, state: 'previewed' as const, created_at: shop.clock.now() };
  return { id: await insertRow(shop.db, 'moves', row), round: 0 };
}

/** Adds them to the move that waits, or begins one. A file replaces an earlier one of its name. */
export async function addFiles(
  shop: Shop,
  senderId: number,
  files: Omit<SentFile, 'senderId'>[],
  fetchesPictures: boolean,
): Promise<void> {
  const move = await openMove(shop, senderId);
  const earlier = await listMoveUploads(shop, move.id);
  const ids: number[] = [];
  for (const file of files) ids.push(await storeUpload(shop, { ...file, senderId }, move.id));
  const names = await shop.db('uploads').whereIn('id', ids).pluck('name');
  await transact(shop, async (shop) => {
    await beginRound(shop, move, { state: 'checking', fetches_pictures: fetchesPictures });
    for (const id of ids) await updateUpload(shop, { id, round: 0 }, { state: 'checking' });
    for (const upload of earlier.filter(({ name, swept_at }) => swept_at || names.includes(name)))
      await dropFile(shop, upload);
  });
}

/** It leaves the move at once, and the storage after the commit. */
async function dropFile(shop: Shop, upload: Upload): Promise<void> {
  await updateUpload(shop, upload, { move_id: null });
  await afterCommit(shop, (shop) => deleteUpload(shop, upload));
}

async function startRun(shop: Shop, move: Move): Promise<void> {
  const files = (await planFiles(shop, move.id)).filter(isReady);
  if (files.length === 0) throw movedOn();
  const name = shorten(files.map((file) => file.name).join(', '), LONGEST_TITLE);
  const change_id = await beginChange(shop, { kind: MOVE_CHANGE, name });
  await beginRound(shop, move, { state: 'running', change_id });
  for (const file of files)
    await updateUpload(shop, file, { state: 'running', attempts: 0, progress: null });
}

/** True when the run has begun. Nothing runs with choices whose preview nobody has seen. */
export function decide(shop: Shop, senderId: number, decision: Decision): Promise<boolean> {
  return transact(shop, async (shop) => {
    const move = await requireWaiting(shop, senderId, decision.round);
    let isChanged = decision.fetchesPictures !== move.fetches_pictures;
    for (const upload of await listMoveUploads(shop, move.id)) {
      const choices = upload.swept_at ? 'removed' : decision.choicesFor(upload.id);
      isChanged ||= JSON.stringify(choices) !== JSON.stringify(upload.choices);
      await (choices === 'removed'
        ? dropFile(shop, upload)
        : updateUpload(shop, upload, { choices }));
    }
    const isRun = decision.isRun && !isChanged;
    const preview = { state: 'checking' as const, fetches_pictures: decision.fetchesPictures };
    await (isRun ? startRun(shop, move) : beginRound(shop, move, preview));
    return isRun;
  });
}

export function discardMove(shop: Shop, senderId: number, round: number): Promise<void> {
  return transact(shop, async (shop) => {
    const { id } = await requireWaiting(shop, senderId, round);
    if (!(await shop.db('moves').where({ id, round }).delete())) throw movedOn();
    for (const upload of await listMoveUploads(shop, id)) await dropFile(shop, upload);
  });
}
