import { setImmediate as letOthersRun } from 'node:timers/promises';
import { groupBy } from '../../common/lists';
import { type ProductFinder, openProductFinder } from '../imports';
import { continueChange, endChange } from '../journal';
import { type Redirect, formsLoop, readRedirect, storeRedirects } from '../redirects';
import { type Shop, transact } from '../shop';
import { compareItems } from './compare-items';
import { type Proposer, openProposer } from './proposals';
import type { AddressTrial, LineState, MoveCheck, MoveLine } from './types';

const LINES_IN_A_BATCH = 50;
/** Then the caller gets its turn, so that the shop can stop, and other jobs can run. */
const BATCHES_IN_A_TURN = 200;

/** Each is costly to open, and a turn may need neither. */
interface Tools {
  find?: ProductFinder;
  propose?: Proposer;
}

function nextLines({ db }: Shop, check_id: number, state: LineState): Promise<MoveLine[]> {
  return db('move_lines').where({ check_id, state }).orderBy('id').limit(LINES_IN_A_BATCH).select();
}

async function markLines({ db }: Shop, lines: MoveLine[], changes: object): Promise<void> {
  const ids = lines.map(({ id }) => id);
  await db('move_lines').whereIn('id', ids).update(changes);
}

/** The old feed knows for certain which product an address had, unless several items share it. */
async function targetsInFeed({ db }: Shop, lines: MoveLine[]): Promise<Map<string, string>> {
  const addresses = lines.map(({ address }) => address);
  const same = await db('move_lines')
    .where({ check_id: lines[0]?.check_id ?? 0 })
    .whereIn('address', addresses)
    .select('address', 'target', 'item');
  const items = same.filter(({ item, target }) => item && target);
  const sole = [...groupBy(items, ({ address }) => address).values()].filter((all) => !all[1]);
  return new Map(sole.flat().map(({ address, target }) => [address, target]));
}

async function tryLines(
  shop: Shop,
  lines: MoveLine[],
  trial: AddressTrial,
  tools: Tools,
): Promise<void> {
  const answers = await trial(lines.map(({ address }) => address));
  const lost = lines.filter((_line, index) => !answers[index]);
  const inFeed = await targetsInFeed(shop, lost);
  if (lost.length > 0) tools.propose ??= await openProposer(shop);
  const targets = lost.map(
    ({ address, language, target }) =>
      target || (inFeed.get(address) ?? tools.propose?.(address, language)),
  );
  const offered = lost.filter((_line, index) => targets[index]);
  const opens = await trial(targets.flatMap((target) => target || []));
  await transact(shop, async (shop) => {
    await markLines(shop, lines, { state: 'found', target: '' });
    await markLines(shop, lost, { state: 'missing' });
    for (const line of offered.filter((_line, index) => opens[index]))
      await markLines(shop, [line], { state: 'proposed', target: targets[lost.indexOf(line)] });
  });
}

/** Each address is then tried again, so only a redirect that works counts. */
async function redirectLines(shop: Shop, check: MoveCheck, lines: MoveLine[]): Promise<void> {
  const redirects = new Map<string, Redirect>();
  for (const { address, target } of lines) {
    const redirect = await readRedirect(shop, address, target);
    if ('field' in redirect) continue;
    redirects.set(redirect.key, redirect);
    if (await formsLoop(shop, redirect, redirects)) redirects.delete(redirect.key);
    await letOthersRun();
  }
  await continueChange(shop, check.change_id ?? undefined, async (shop) => {
    await storeRedirects(shop, [...redirects.values()], 'replace');
    await markLines(shop, lines, { state: 'waiting', target: '' });
  });
}

async function doBatch(
  shop: Shop,
  id: number,
  trial: AddressTrial,
  tools: Tools,
): Promise<boolean> {
  const row = shop.db('move_checks').where({ id });
  const check = await row.clone().first();
  if (check?.state === 'redirecting') {
    const proposed = await nextLines(shop, id, 'proposed');
    if (proposed.length > 0) await redirectLines(shop, check, proposed);
    else {
      const change_id = (await endChange(shop, check.change_id ?? 0)) ? check.change_id : null;
      await row.update({ state: 'checking', change_id });
    }
    return true;
  }
  if (check?.state !== 'checking') return false;
  const items = await nextLines(shop, id, 'item');
  const addresses = items.length > 0 ? [] : await nextLines(shop, id, 'waiting');
  if (items.length > 0)
    await compareItems(shop, items, (tools.find ??= await openProductFinder(shop)));
  else if (addresses.length > 0) await tryLines(shop, addresses, trial, tools);
  else await row.update({ state: 'done' });
  return true;
}

/** Does a part of what the check waits for. True while more is left. */
export async function advanceCheck(shop: Shop, id: number, trial: AddressTrial): Promise<boolean> {
  const tools: Tools = {};
  for (let batch = 0; batch < BATCHES_IN_A_TURN; batch += 1) {
    if (!(await doBatch(shop, id, trial, tools))) return false;
    await letOthersRun();
  }
  return true;
}
