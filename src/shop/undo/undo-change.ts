import { LARGEST_ID } from '../../common/fields';
import { chunk, groupBy } from '../../common/lists';
import { Refusal, conflict, found } from '../../common/refusal';
import type { Tally } from '../../common/undo-phrases';
import type { Query } from '../../platform/database';
import { restBetweenSteps } from '../../platform/database/batches';
import { breaksConstraint, listForeignKeys } from '../../platform/database/foreign-keys';
import { defineJob, queueJob } from '../../platform/jobs';
import { afterCommit } from '../../platform/platform';
import { type Entry, type EntryResult, SHAPE_NAMES, type ShapeName, findChange } from '../journal';
import { type Shop, transact } from '../shop';
import { planSteps } from './plan-steps';
import type { Planning } from './types';
import { writeSteps } from './write-steps';

/** Records to a transaction, for which a shopper's request may have to wait. */
export const BATCH_SIZE = 50;

export type Treated = EntryResult & { entry: Entry };

interface Batch {
  changeId: number;
  shape: ShapeName;
  /** The ids of its first and its last family. */
  range: [number, number];
}

export function entriesOf(
  { db }: Shop,
  { changeId, shape, range }: Batch,
): Query<'journal_entries'> {
  return db('journal_entries')
    .where({ change_id: changeId, shape, result: null })
    .whereBetween('family_id', range);
}

/** The newest records first, since they refer to older ones: sets to parts, categories to parents. */
export async function* walkBatches(
  shop: Shop,
  changeId: number,
  size: number,
): AsyncGenerator<Batch> {
  for (const shape of SHAPE_NAMES) {
    for (let highest = LARGEST_ID; ;) {
      const waiting = entriesOf(shop, { changeId, shape, range: [0, highest] });
      const ids = await waiting.orderBy('family_id', 'desc').limit(size).pluck('family_id');
      const lowest = ids.at(-1);
      if (lowest === undefined) break;
      yield { changeId, shape, range: [lowest, highest] };
      highest = lowest - 1;
    }
  }
}

export function addToTally(tally: Tally, treated: Treated[]): Tally {
  for (const { entry, outcome } of treated) {
    const counts = (tally[entry.shape] ??= {});
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return tally;
}

/** The entries go in the transaction that takes them back, so none is taken back twice. */
function closeBatch(
  shop: Shop,
  batch: Batch,
  treat: (shop: Shop, entries: Entry[]) => Promise<Treated[]>,
): Promise<void> {
  return transact(shop, async (shop) => {
    const { db } = shop;
    const change = db('journal_changes').where({ id: batch.changeId });
    const { tally } = found(await change.clone().forUpdate().first('tally'));
    const treated = await treat(shop, await entriesOf(shop, batch).select());
    const remarked = treated.filter(({ remarks }) => remarks.length > 0);
    const resultOf = ({ outcome, restored, remarks }: Treated): string =>
      JSON.stringify({ outcome, restored, remarks });
    for (const [result, same] of groupBy(remarked, resultOf)) {
      for (const ids of chunk(
        same.map(({ entry }) => entry.id),
        500,
      ))
        await db('journal_entries').whereIn('id', ids).update({ result, cells: '{}' });
    }
    await entriesOf(shop, batch).delete();
    await change.update({ tally: JSON.stringify(addToTally(tally, treated)) });
  });
}

/** A family that the shop no longer accepts as it was, say for a taken code, holds up no other. */
async function undoBatch(
  shop: Shop,
  batch: Batch,
  foreignKeys: Planning['foreignKeys'],
): Promise<void> {
  try {
    await closeBatch(shop, batch, async (shop, entries) => {
      const steps = await planSteps(shop, batch.shape, entries, {
        foreignKeys,
        released: new Set(),
      });
      await writeSteps(shop, batch.shape, steps);
      return steps;
    });
  } catch (error) {
    if (!(error instanceof Refusal) && !breaksConstraint(error)) throw error;
    const ids = await entriesOf(shop, batch)
      .distinct()
      .orderBy('family_id', 'desc')
      .pluck('family_id');
    if (ids.length > 1) {
      for (const id of ids) await undoBatch(shop, { ...batch, range: [id, id] }, foreignKeys);
      return;
    }
    shop.log.warn({ err: error, ...batch }, 'a record could not be restored');
    await closeBatch(shop, batch, async (_shop, entries) =>
      entries.map((entry) => ({
        entry,
        outcome: 'left',
        restored: [],
        remarks: [{ cause: 'refused' }],
      })),
    );
  }
}

/** From here on the change records nothing more, and an import that still runs stops. */
export async function beginUndo(shop: Shop, id: number): Promise<void> {
  found(await findChange(shop, id));
  const change = shop.db('journal_changes').where({ id }).whereNot({ state: 'undone' });
  if (!(await change.update({ state: 'undoing' })))
    throw conflict('undone', 'admin-undo.undoneBefore');
}

/** Goes on where an earlier run has stopped. */
export async function finishUndo(
  shop: Shop,
  { id, batchSize = BATCH_SIZE }: { id: number; batchSize?: number },
): Promise<void> {
  const foreignKeys = await listForeignKeys(shop.db);
  for await (const batch of walkBatches(shop, id, batchSize)) {
    await undoBatch(shop, batch, foreignKeys);
    await restBetweenSteps();
  }
  const change = shop.db('journal_changes').where({ id, state: 'undoing' });
  await change.update({ state: 'undone', undone_at: shop.clock.now() });
}

export const undoJob = defineJob('undo.finish', finishUndo, { slow: true });

/** A small change is undone before this returns, and a large one by the job. */
export function startUndo(shop: Shop, id: number): Promise<void> {
  return transact(shop, async (shop) => {
    await beginUndo(shop, id);
    await queueJob(shop, 'undo.finish', { id });
    const entries = shop.db('journal_entries').where({ change_id: id });
    if (!(await entries.offset(4 * BATCH_SIZE).first('id')))
      await afterCommit(shop, (shop) => finishUndo(shop, { id }));
  });
}
