import { addDays, startOfDay } from '../../common/dates';
import type { ListQuery, Paged } from '../../common/lists';
import { conflict, found } from '../../common/refusal';
import type { Task } from '../../common/tasks';
import type { Address } from '../../common/addresses';
import { insertRow } from '../../platform/database';
import { readListPage } from '../../platform/database/listing';
import type { Shop } from '../shop';
import type { Case, Cases, Register } from './types';

type Closing = Pick<Case, 'outcome' | 'answer' | 'refund'>;
type NewCase<Name extends Register> = Omit<Cases[Name], keyof Closing | 'id' | 'closed_at'>;

export type ListedCase = Case & { number: number; billing_address: Address; is_late?: boolean };

const REGISTERS: Register[] = ['withdrawals', 'claims'];

export async function loadCase<Name extends Register>(
  { db }: Shop,
  register: Name,
  key: { id: number; order_id?: number },
): Promise<Cases[Name]> {
  return found((await db(register).where(key).first()) as Cases[Name] | undefined);
}

export async function listCases<Name extends Register>(
  { db }: Shop,
  register: Name,
  orderIds: number[],
): Promise<Cases[Name][]> {
  return (await db(register).whereIn('order_id', orderIds).orderBy('id')) as Cases[Name][];
}

export async function insertCase<Name extends Register>(
  shop: Shop,
  register: Name,
  fields: NewCase<Name>,
): Promise<Cases[Name]> {
  const row = 'items' in fields ? { ...fields, items: JSON.stringify(fields.items) } : fields;
  return loadCase(shop, register, { id: await insertRow<string>(shop.db, register, row) });
}

export function assertOpen(record: Case): void {
  if (record.outcome !== null) throw conflict('closed', 'admin-claims.alreadyClosed');
}

/** The caller holds the lock of its order. */
export async function closeCase(
  { db, clock }: Shop,
  register: Register,
  record: Case,
  closing: Closing,
): Promise<Case> {
  const columns = { ...closing, closed_at: clock.now() };
  await db(register).where({ id: record.id }).update(columns);
  return { ...record, ...columns };
}

/** The open ones by their deadline, or the closed ones from the newest. */
export function pageCases(
  { db }: Shop,
  register: Register,
  list: ListQuery,
): Promise<Paged<ListedCase>> {
  const isClosed = list.filters.state === 'closed';
  const query = db(`${register} as c`)
    .join('orders as o', 'o.id', 'c.order_id')
    .whereRaw(isClosed ? 'c.outcome is not null' : 'c.outcome is null')
    .select('c.*', 'o.number', 'o.billing_address');
  return readListPage(query, list, {
    sorts: { received: 'c.created_at', deadline: 'c.deadline' },
    order: isClosed ? 'c.id desc' : 'c.deadline, c.id',
    search: ['c.note'],
    foldedSearch: ['o.search_text', 'cast(o.number as text)'],
  });
}

export async function afterSalesTasks({ db }: Shop): Promise<Task[]> {
  const tasks: Task[] = [];
  for (const register of REGISTERS) {
    const { total, first } = (await db(register)
      .whereNull('outcome')
      .count({ total: '*' })
      .min({ first: 'deadline' })
      .first()) as { total: number; first: string | null };
    if (first === null) continue;
    tasks.push({
      phrase: { key: `admin-claims.${register}.task`, values: { total } },
      deadline: startOfDay(addDays(first, 1)) - 1,
      path: `/admin/${register}`,
    });
  }
  return tasks;
}

/** Dates, goods and outcomes stay, as the proof that the deadlines were kept. */
export async function anonymiseCases(
  { db }: Shop,
  register: Register,
  orderIds: number[],
): Promise<void> {
  const contact = register === 'withdrawals' ? { name: '', email: '' } : {};
  await db(register)
    .whereIn('order_id', orderIds)
    .update({ note: '', iban: '', answer: '', ...contact });
}
