import { addDays, dayOf, isDay } from '../../common/dates';
import type { ListQuery, Paged } from '../../common/lists';
import { readListPage } from '../../platform/database/listing';
import { narrowSearch } from '../../platform/database/trigrams';
import type { Shop } from '../shop';
import type { Invoice } from './types';

const COLUMNS = [
  'id',
  'number',
  'kind',
  'order_id',
  'order_number',
  'issued_on',
  'buyer',
  'currency',
  'total',
  'vat',
] as const;

export type ListedInvoice = Pick<Invoice, (typeof COLUMNS)[number]>;

/** The filters are `kind`, `month`, such as `2026-03`, and `electronic`, an e-invoice's state. */
export async function listInvoicesForStaff(
  { db }: Shop,
  list: ListQuery,
): Promise<Paged<ListedInvoice>> {
  const { kind, electronic, month = '' } = list.filters;
  const query = db('invoices as i').select(COLUMNS.map((column) => `i.${column}` as const));
  if (list.search) void query.join('orders as o', 'o.id', 'i.order_id');
  if (kind) void query.where('i.kind', kind);
  if (electronic) {
    void query.whereIn('i.id', db('e_invoices').where('state', electronic).select('invoice_id'));
  }
  if (isDay(`${month}-01`)) void query.whereBetween('i.issued_on', [`${month}-01`, `${month}-31`]);
  await narrowSearch(db, query, { index: 'order_trigrams', idColumn: 'i.order_id' }, list.search);
  return readListPage(query, list, {
    sorts: { number: 'i.number', date: 'i.issued_on' },
    order: 'i.id desc',
    foldedSearch: ['lower(i.number)', 'cast(i.order_number as text)', 'o.search_text'],
  });
}

/** From this month back to that of the first document. */
export async function listInvoiceMonths({ db, clock }: Shop): Promise<string[]> {
  const [first] = await db('invoices').orderBy('id').limit(1).pluck('issued_on');
  const months: string[] = [];
  let day = dayOf(clock.now());
  while (first && day >= first) {
    months.push(day.slice(0, 7));
    day = addDays(`${day.slice(0, 7)}-01`, -1);
  }
  return months;
}
