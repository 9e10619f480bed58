import type { Month } from '../../common/accounting';
import type { ListQuery, Paged } from '../../common/lists';
import { toMajor } from '../../common/money';
import { conflict, found } from '../../common/refusal';
import { fold } from '../../common/text';
import { countRows, insertRow } from '../../platform/database';
import { readListPage } from '../../platform/database/listing';
import { nextNumber } from '../../platform/counters';
import { type OrderRow, amountDue } from '../orders';
import { type Shop, transact } from '../shop';
import type { BankLine, NewLine } from './types';

/** The first step of every transaction that adds or changes lines: they take turns. */
export async function lockLines({ db }: Shop): Promise<void> {
  await nextNumber(db, 'bank changes', 1);
}

export async function findLine({ db }: Shop, id: number): Promise<BankLine | undefined> {
  return db('bank_lines').where({ id }).first();
}

export async function lockWaitingLine(shop: Shop, id: number): Promise<BankLine> {
  await lockLines(shop);
  const line = found(await findLine(shop, id));
  if (line.state !== 'waiting') throw conflict('wrong_state', 'admin-bank.refusal.handled');
  return line;
}

export async function addLine({ db, clock }: Shop, line: NewLine): Promise<BankLine> {
  const amount = toMajor(line.amount).toFixed(2);
  const amounts = [amount, amount.replace('.', ',')];
  const searched = [line.symbol, line.payer, line.payer_account, line.message, ...amounts];
  const row = {
    ...line,
    state: 'waiting',
    reason: '',
    note: '',
    order_id: null,
    search_text: fold([...searched, amount.replace('.', ',')].join(' ')),
    created_at: clock.now(),
  } as const;
  return { ...row, id: await insertRow(db, 'bank_lines', row) };
}

export async function updateLine(
  { db }: Shop,
  id: number,
  changes: Partial<Pick<BankLine, 'state' | 'reason' | 'note' | 'order_id'>>,
): Promise<void> {
  await db('bank_lines').where({ id }).update(changes);
}

export async function setLineAside(shop: Shop, id: number, note: string): Promise<void> {
  await transact(shop, async (shop) => {
    await lockWaitingLine(shop, id);
    await updateLine(shop, id, { state: 'set_aside', note });
  });
}

export async function reopenLine({ db }: Shop, id: number): Promise<void> {
  await db('bank_lines').where({ id, state: 'set_aside' }).update({ state: 'waiting', note: '' });
}

export async function listLinesOfOrder({ db }: Shop, orderId: number): Promise<BankLine[]> {
  return db('bank_lines').where({ order_id: orderId }).orderBy('id').select();
}

/** The waiting credit that a reversal takes back, or the waiting reversal of a credit. */
export async function findCounterpart({ db }: Shop, line: BankLine): Promise<BankLine | undefined> {
  const { currency, symbol, amount, day } = line;
  if (line.is_reversal && amount > 0) return undefined;
  return db('bank_lines')
    .where({ state: 'waiting', amount: -amount, currency, symbol, is_reversal: amount > 0 })
    .where('day', amount > 0 ? '>=' : '<=', day)
    .orderBy('id')
    .first();
}

/** A line whose receipt was reversed waits again, unless the bank has taken it back as well. */
export async function releaseLine(shop: Shop, line: BankLine): Promise<void> {
  const counterpart = line.state === 'payout' ? undefined : await findCounterpart(shop, line);
  if (!counterpart) {
    return updateLine(shop, line.id, { state: 'waiting', reason: 'released', order_id: null });
  }
  for (const { id } of [line, counterpart]) await updateLine(shop, id, { state: 'reversed' });
}

/** A buyer who forgot the symbol may have paid: money of the order's amount awaits a person. */
export async function mayBePaidByWaitingLine({ db }: Shop, order: OrderRow): Promise<boolean> {
  const lines = db('bank_lines').where({
    state: 'waiting',
    amount: amountDue(order),
    currency: order.currency,
  });
  return (await countRows(lines)) > 0;
}

export type ListedLine = BankLine & { order_number: number | null };

const TABS: Record<string, string[]> = {
  '': ['waiting'],
  paired: ['paired', 'by_hand', 'payout'],
  aside: ['set_aside', 'reversed'],
};

export async function pageLines({ db }: Shop, list: ListQuery): Promise<Paged<ListedLine>> {
  const states = Object.entries(TABS).find(([tab]) => tab === (list.filters.show ?? ''))?.[1];
  const query = db('bank_lines as l')
    .leftJoin('orders as o', 'o.id', 'l.order_id')
    .select('l.*', 'o.number as order_number');
  if (states) void query.whereIn('l.state', states);
  return readListPage<ListedLine>(query, list, {
    sorts: { day: 'l.day', amount: 'l.amount' },
    ties: 'l.id desc',
    order: 'l.day desc, l.id desc',
    foldedSearch: ['l.search_text'],
  });
}

export async function countWaitingLines({ db }: Shop): Promise<number> {
  return countRows(db('bank_lines').where({ state: 'waiting' }));
}

/** Deciding about them may still add payments and invoices to the month. */
export async function hasWaitingLines({ db }: Shop, month: Month): Promise<boolean> {
  const lines = db('bank_lines')
    .where({ state: 'waiting' })
    .whereBetween('day', [`${month}-01`, `${month}-31`]);
  return (await countRows(lines)) > 0;
}
