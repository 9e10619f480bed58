import { Command, InvalidArgumentError } from 'commander';
import { formatDateTime } from '../../common/dates';
import { parseId } from '../../common/fields';
import { OperatorError } from '../../common/refusal';
import { describeRemarks, describeTally, titleOfChange } from '../../common/undo-phrases';
import { translator } from '../../platform/translations';
import {
  type Change,
  UNDO_DAYS,
  findChange,
  findLastChange,
  pageChanges,
} from '../../shop/journal';
import type { Shop } from '../../shop/shop';
import {
  type UndoReport,
  beginUndo,
  finishUndo,
  previewUndo,
  readUndoResult,
} from '../../shop/undo';
import { withShop } from '../platform';

/** Larger than the back office's, since a command holds up only the shop's writes, not its pages. */
const BATCH_SIZE = 250;
const MOST_LISTED = 1000;
const NONE = `There is no import or bulk change of the last ${UNDO_DAYS} days to undo.`;

function readId(text: string): number {
  const id = parseId(text);
  if (!id) throw new InvalidArgumentError('Use a number that --list shows.');
  return id;
}

function describeChange(change: Change): string {
  return `${change.id}  ${formatDateTime(change.created_at)}  ${titleOfChange(translator('en'), change)}`;
}

async function printChanges(shop: Shop): Promise<void> {
  const query = {
    offset: 0,
    limit: MOST_LISTED,
    search: '',
    sort: '',
    filters: {},
    isDescending: false,
  };
  const { items } = await pageChanges(shop, query);
  const t = translator('en');
  for (const change of items)
    console.log(
      `${describeChange(change)}  (${t(`admin-undo.state.${change.state}`).toLowerCase()})`,
    );
  if (items.length === 0) console.log(NONE);
}

function printReport({ tally, remarked, unlisted }: UndoReport, tense: 'will' | 'did'): void {
  const t = translator('en');
  for (const line of describeTally(t, tally, tense)) console.log(line);
  for (const line of remarked) {
    const outcome = t(`admin-undo.${tense}.${line.outcome}`);
    console.log(`${line.label}: ${outcome}. ${describeRemarks(t, line.remarks)}`);
  }
  if (unlisted > 0) console.log(t('admin-undo.unlisted', { total: unlisted }));
}

async function undo(shop: Shop, id: number | undefined, isDryRun = false): Promise<void> {
  const change = await (id ? findChange(shop, id) : findLastChange(shop));
  if (!change)
    throw new OperatorError(
      id ? `The last ${UNDO_DAYS} days have no change ${id}. See --list.` : NONE,
    );
  if (change.state === 'undone') console.log(`Already undone: ${describeChange(change)}`);
  else if (isDryRun) {
    console.log(`Would undo: ${describeChange(change)}`);
    printReport(await previewUndo(shop, change.id), 'will');
    return console.log('This was a dry run; nothing was changed.');
  } else {
    await beginUndo(shop, change.id);
    await finishUndo(shop, { id: change.id, batchSize: BATCH_SIZE });
    console.log(`Undone: ${describeChange(change)}`);
  }
  printReport(await readUndoResult(shop, change.id), 'did');
}

export const undoCommand = new Command('undo')
  .description(`take back an import or a bulk change of the last ${UNDO_DAYS} days`)
  .argument('[id]', 'the change to take back (default: the last one)', readId)
  .option('--list', 'list the changes, the newest first')
  .option('--dry-run', 'say what would happen, but change nothing')
  .action((id: number | undefined, { list, dryRun }: { list?: boolean; dryRun?: boolean }) =>
    withShop((shop) => (list ? printChanges(shop) : undo(shop, id, dryRun))),
  );
