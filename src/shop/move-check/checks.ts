import type { ListQuery, Paged } from '../../common/lists';
import { conflict, found, invalidFields } from '../../common/refusal';
import { walkKeys } from '../../platform/database/batches';
import { readListPage } from '../../platform/database/listing';
import { beginChange } from '../journal';
import { addressOfTarget, faultPhrase, readRedirect } from '../redirects';
import { type Shop, transact } from '../shop';
import {
  ADDRESS_STATES,
  ITEM_STATES,
  type LineCounts,
  type LineState,
  type MoveCheck,
  type MoveLine,
} from './types';

export function findLastCheck({ db }: Shop): Promise<MoveCheck | undefined> {
  return db('move_checks').whereNot({ state: 'reading' }).orderBy('id', 'desc').first();
}

export async function countLines({ db }: Shop, id: number): Promise<LineCounts> {
  const rows = await db('move_lines')
    .where({ check_id: id })
    .groupBy('state')
    .select<{ state: LineState; count: number | string }[]>('state', db.raw('count(*) as count'));
  const counts = [...ADDRESS_STATES, ...ITEM_STATES].map((state) => [
    state,
    Number(rows.find((row) => row.state === state)?.count ?? 0),
  ]);
  return Object.fromEntries(counts) as LineCounts;
}

export function listLines({ db }: Shop, id: number, states: LineState[]): Promise<MoveLine[]> {
  return db('move_lines').where({ check_id: id }).whereIn('state', states).orderBy('id').select();
}

export function pageLines(
  { db }: Shop,
  id: number,
  state: LineState,
  list: ListQuery,
): Promise<Paged<MoveLine>> {
  const lines = db('move_lines').where({ check_id: id, state });
  return readListPage(lines, list, { sorts: {}, order: 'id', search: ['address'] });
}

async function leaveDone({ db }: Shop, id: number, state: MoveCheck['state']): Promise<void> {
  if ((await db('move_checks').where({ id, state: 'done' }).update({ state })) === 0)
    throw conflict('check_busy', 'admin-move-check.fault.busy');
}

/** `advanceCheck` then makes the redirects, as one change that can be undone. */
export function takeProposals(shop: Shop, id: number): Promise<number> {
  return transact(shop, async (shop) => {
    await leaveDone(shop, id, 'redirecting');
    const { name } = found(await shop.db('move_checks').where({ id }).first('name'));
    const changeId = await beginChange(shop, { kind: 'admin-move-check.change', name });
    await shop.db('move_checks').where({ id }).update({ change_id: changeId });
    return changeId;
  });
}

export async function checkAgain(shop: Shop, id: number): Promise<void> {
  await leaveDone(shop, id, 'checking');
  for await (const range of walkKeys(shop.db, 'move_lines', 'id', 500)) {
    const lines = shop.db('move_lines').where({ check_id: id }).whereBetween('id', range);
    await lines.clone().whereNull('item').update({ state: 'waiting' });
    await lines.clone().whereNotNull('item').update({ state: 'item' });
  }
}

/** Corrects a proposal with an address or a product's code. An empty text withdraws it. */
export async function setTarget(shop: Shop, lineId: number, typed: string): Promise<void> {
  const line = shop
    .db('move_lines')
    .where({ id: lineId })
    .whereIn('state', ['proposed', 'missing']);
  const { address } = found(await line.clone().first('address'));
  const redirect = typed ? await readRedirect(shop, address, typed) : undefined;
  if (redirect && 'field' in redirect) throw invalidFields({ target: faultPhrase(redirect) });
  const target = redirect ? await addressOfTarget(shop, redirect) : '';
  await line.update({ target, state: target ? 'proposed' : 'missing' });
}
