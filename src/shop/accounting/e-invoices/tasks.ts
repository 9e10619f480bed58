import { type Day, addDays, startOfDay } from '../../../common/dates';
import { OPEN_STATES, type OpenState, eInvoicePath } from '../../../common/e-invoices';
import type { Task } from '../../../common/tasks';
import type { Shop } from '../../shop';

interface Group {
  state: OpenState;
  total: number;
  oldest: Day;
  id: number;
}

/** An e-invoice is due at the provider on the day of its issue. */
export async function eInvoiceTasks({ db }: Shop): Promise<Task[]> {
  const groups = (await db('e_invoices as e')
    .join('invoices as i', 'i.id', 'e.invoice_id')
    .whereIn('e.state', OPEN_STATES)
    .groupBy('e.state')
    .select('e.state')
    .count({ total: '*' })
    .min({ oldest: 'i.issued_on' })
    .min({ id: 'i.id' })) as Group[];
  return groups.map(({ state, total, oldest, id }) => ({
    phrase: { key: `admin-accounting.electronic.task.${state}`, values: { total } },
    deadline: startOfDay(addDays(oldest, 1)) - 1,
    path: total === 1 ? eInvoicePath(id) : `/admin/invoices?electronic=${state}`,
  }));
}
