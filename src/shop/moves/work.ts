import type { Phrase } from '../../common/phrases';
import type { Query } from '../../platform/database';
import { defineJob, queueJob } from '../../platform/jobs';
import { rehearse } from '../../platform/rehearsal';
import {
  type ImportOptions,
  MOST_ATTEMPTS,
  type Upload,
  listMoveUploads,
  phraseOf,
  updateUpload,
  withUploadedSource,
  workOnUpload,
} from '../imports';
import { endChange } from '../journal';
import { type NamedSource, startCheck } from '../move-check';
import { type Shop, openShop, transact } from '../shop';
import { importPart } from './import-part';
import { type PlannedFile, isReady, planFiles } from './plan';
import { recognisePart } from './recognise';
import type { Move, MoveRound } from './types';

interface BegunCheck {
  id?: number;
  failure?: Phrase;
}

function optionsFor(move: Move, { language }: PlannedFile): ImportOptions {
  return { language, images: move.fetches_pictures, dryRun: false };
}

function withSources(
  shop: Shop,
  [first, ...rest]: Upload[],
  read: (sources: NamedSource[]) => Promise<number>,
): Promise<number> {
  if (!first) return read([]);
  return withUploadedSource(shop, first, (source) =>
    withSources(shop, rest, (others) => read([{ name: first.name, source }, ...others])),
  );
}

/** `target` is the shop or its copy. */
async function beginCheck(shop: Shop, target: Shop, files: PlannedFile[]): Promise<BegunCheck> {
  const given = files.filter(({ kind }) => kind === 'sitemap' || kind === 'feed');
  if (!given.some(({ kind }) => kind === 'sitemap')) return {};
  try {
    return { id: await withSources(shop, given, (sources) => startCheck(target, sources)) };
  } catch (error) {
    return { failure: phraseOf(error) };
  }
}

async function recogniseFile(shop: Shop, upload: Upload): Promise<void> {
  try {
    const part =
      upload.part ??
      (await withUploadedSource(shop, upload, (source) => recognisePart(shop, source)));
    const fresh = { attempts: 0, progress: null, failure: null };
    await updateUpload(shop, upload, { state: 'checking', part, ...fresh });
  } catch (error) {
    await updateUpload(shop, upload, { state: 'failed', failure: phraseOf(error) });
  }
}

/** Later files depend on what earlier ones make, so all are really imported, into a copy of the shop. */
async function preview(shop: Shop, move: Move): Promise<BegunCheck> {
  for (const upload of await listMoveUploads(shop, move.id)) await recogniseFile(shop, upload);
  const files = await planFiles(shop, move.id);
  let check: BegunCheck = {};
  if (files.every(({ state }) => state === 'failed')) return check;
  await rehearse(shop, async (platform) => {
    const copy = await openShop(platform);
    for (const file of files) {
      await workOnUpload(shop, file, async (source, options) => {
        const all = { ...options, ...optionsFor(move, file) };
        const { outcome, ...report } = await importPart(copy, source, file.kind, all);
        const told = outcome === 'imported' ? 'previewed' : outcome;
        return { ...report, outcome: told, changeId: undefined };
      });
    }
    check = await beginCheck(shop, copy, (await planFiles(shop, move.id)).filter(isReady));
  });
  return check;
}

/** After a crash it passes over the files that are done, and the change stays one. */
async function run(shop: Shop, move: Move): Promise<BegunCheck> {
  const changeId = move.change_id ?? undefined;
  for (const file of await planFiles(shop, move.id)) {
    await workOnUpload(shop, file, (source, options) =>
      importPart(shop, source, file.kind, { ...options, ...optionsFor(move, file), changeId }),
    );
  }
  const imported = (await planFiles(shop, move.id)).filter(({ state }) => state === 'imported');
  return beginCheck(shop, shop, imported);
}

async function giveUp(shop: Shop, move: Move): Promise<BegunCheck> {
  const failure = { key: 'admin-imports.screen.gaveUp' };
  for (const upload of await listMoveUploads(shop, move.id)) {
    if (upload.state === move.state)
      await updateUpload(shop, upload, { state: 'failed', report: null, failure });
  }
  return {};
}

async function workOnMove(shop: Shop, job: MoveRound): Promise<void> {
  const rowIn = ({ db }: Shop): Query<'moves'> =>
    db('moves').where({ id: job.id, round: job.round });
  const move = await rowIn(shop).whereIn('state', ['checking', 'running']).first();
  if (!move) return;
  await rowIn(shop).update({ attempts: move.attempts + 1 });
  const isRun = move.state === 'running';
  const work = isRun ? run : preview;
  const check = await (move.attempts < MOST_ATTEMPTS ? work : giveUp)(shop, move);
  await transact(shop, async (shop) => {
    const hasChanged = isRun && (await endChange(shop, move.change_id ?? 0));
    await rowIn(shop).update({
      state: isRun ? 'done' : 'previewed',
      change_id: hasChanged ? move.change_id : null,
      check_id: isRun ? (check.id ?? null) : null,
      check_failure: check.failure ? JSON.stringify(check.failure) : null,
    });
    if (isRun && check.id) await queueJob(shop, 'moveCheck.work', { id: check.id });
  });
}

export const movesWorkJob = defineJob('moves.work', workOnMove, { slow: true });
