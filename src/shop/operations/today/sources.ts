import type { Knex } from 'knex';
import { CREDIT_PATHS } from '../../../common/credit-paths';
import { DAY, type Day, type Instant, addDays, dayOf, startOfDay } from '../../../common/dates';
import type { Task } from '../../../common/tasks';
import { countRows } from '../../../platform/database';
import { selectOverdue } from '../../credit';
import { listWaitingDocuments } from '../../invoices';
import { selectQueue } from '../../orders';
import type { Shop } from '../../shop';

/** Consumer protection act 108/2024 § 22(1). */
const REFUND_TIME = 14 * DAY;
/** VAT act 222/2004 § 73. */
const INVOICE_DAYS = 15;
const PROBLEM_TIME = 2 * DAY;

type Place = Pick<Task, 'path' | 'right'>;

/** No task when there is nothing to count. */
function taskOf(name: string, total: number, deadline: Instant | null, place: Place): Task[] {
  const phrase = { key: `admin-operations.task.${name}`, values: { total } };
  return total > 0 ? [{ phrase, deadline, ...place }] : [];
}

function endOf(day: Day): Instant {
  return startOfDay(addDays(day, 1)) - 1;
}

async function summarize<Moment = Instant>(
  query: Knex.QueryBuilder,
  column: string,
): Promise<{ total: number; oldest: Moment }> {
  return (await query.count({ total: '*' }).min({ oldest: column }).first()) as {
    total: number;
    oldest: Moment;
  };
}

export async function parcelsToSend(shop: Shop): Promise<Task[]> {
  const today = dayOf(shop.clock.now());
  const tasks: Task[] = [];
  for (const [name, sign] of Object.entries({ late: '<', parcels: '=', later: '>' })) {
    const query = selectQueue(shop, 'toSend');
    void query.whereRaw(`coalesce(promised_send_day, ?) ${sign} ?`, [today, today]);
    const { total, oldest } = await summarize<Day | null>(query, 'promised_send_day');
    const place: Place = { path: '/admin/orders?queue=toSend', right: 'dispatch:write' };
    tasks.push(...taskOf(name, total, endOf(oldest ?? today), place));
  }
  return tasks;
}

export async function paymentProblems({ db }: Shop): Promise<Task[]> {
  const tasks: Task[] = [];
  for (const [name, sign] of Object.entries({ overdue: '=', problems: '<>' })) {
    const query = db('payment_problems').whereNull('resolved_at').where('kind', sign, 'overdue');
    const { total, oldest } = await summarize(query, 'created_at');
    const path = '/admin/orders?queue=problems';
    tasks.push(...taskOf(name, total, oldest + PROBLEM_TIME, { path }));
  }
  return tasks;
}

export async function overdueInvoices(shop: Shop): Promise<Task[]> {
  const { total, oldest } = await summarize<Day | null>(selectOverdue(shop), 'due_on');
  const path = `${CREDIT_PATHS.open}?show=overdue`;
  return taskOf('overdueInvoices', total, oldest === null ? null : endOf(oldest), { path });
}

export async function refundsDue({ db }: Shop): Promise<Task[]> {
  const { total, oldest } = await summarize(db('refunds').whereNull('settled_at'), 'created_at');
  return taskOf('refunds', total, oldest + REFUND_TIME, { path: '/admin/orders?queue=refunds' });
}

export async function failedJobs({ db }: Shop): Promise<Task[]> {
  const { total, oldest } = await summarize(db('jobs').whereNotNull('failed_at'), 'failed_at');
  return taskOf('jobs', total, oldest + DAY, { path: '/admin/jobs' });
}

export async function waitingDocuments(shop: Shop): Promise<Task[]> {
  const { orderIds, details, oldestTaxPoint } = await listWaitingDocuments(shop);
  const deadline = oldestTaxPoint ? endOf(addDays(oldestTaxPoint, INVOICE_DAYS)) : null;
  return details.length > 0
    ? taskOf('companyDetails', orderIds.length, deadline, { path: '/admin/settings/company' })
    : taskOf('documents', orderIds.length, deadline, { path: '/admin/invoices' });
}

export async function unreadMessages({ db }: Shop): Promise<Task[]> {
  const unread = db('account_messages').where({ sender: 'customer', read_at: null });
  const { total, oldest } = await summarize(unread, 'created_at');
  return taskOf('messages', total, oldest + DAY, { path: '/admin/messages' });
}

export async function pendingReviews({ db }: Shop): Promise<Task[]> {
  const total = await countRows(db('reviews').where({ status: 'pending' }));
  return taskOf('reviews', total, null, { path: '/admin/reviews' });
}

export async function roleRequests({ db }: Shop): Promise<Task[]> {
  const path = '/admin/customers?role=requests';
  return taskOf('roles', await countRows(db('role_requests')), null, { path });
}
