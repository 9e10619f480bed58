/** The lists of orders, customers, invoices and vouchers, and the rows that their filters leave. */
import { type Day, addDays, startOfDay } from '../../common/dates';
import type { Role } from '../../common/roles';
import type { CustomerJson } from '../../web/integrations/customer-answers';
import type { InvoiceJson } from '../../web/integrations/invoice-answers';
import type { OrderJson } from '../../web/integrations/order-answers';
import type { VoucherJson } from '../../web/integrations/voucher-answers';
import { type OrderRow, selectQueue } from '../orders';
import type { Shop } from '../shop';
import { IS_CUSTOMER, loadCustomersJson } from './customer-json';
import type { Feed, Selection } from './feed';
import { loadInvoicesJson } from './invoice-json';
import { loadOrdersJson } from './order-json';
import { loadVouchersJson } from './voucher-json';

export const ORDER_FEED: Feed<OrderJson> = {
  kind: 'order',
  table: 'orders',
  key: 'number',
  isKeyNumeric: true,
  read: loadOrdersJson,
};

export const CUSTOMER_FEED: Feed<CustomerJson> = {
  kind: 'customer',
  table: 'accounts',
  key: 'id',
  isKeyNumeric: true,
  where: IS_CUSTOMER,
  read: loadCustomersJson,
};

export const INVOICE_FEED: Feed<InvoiceJson> = {
  kind: 'invoice',
  table: 'invoices',
  key: 'number',
  read: loadInvoicesJson,
};

export const VOUCHER_FEED: Feed<VoucherJson> = {
  kind: 'voucher',
  table: 'vouchers',
  key: 'code',
  read: loadVouchersJson,
};

interface OrderFilters extends Partial<
  Pick<OrderRow, 'state' | 'payment_state' | 'fulfilment' | 'email'>
> {
  to_send?: boolean;
  customer_id?: number;
  created_from?: Day;
  created_to?: Day;
}

function given(columns: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(columns).filter(([, value]) => value !== undefined));
}

export function selectOrders(shop: Shop, filters: OrderFilters): Selection {
  const { to_send, customer_id, created_from: from, created_to: to, ...columns } = filters;
  const query: Selection = to_send ? selectQueue(shop, 'toSend') : shop.db('orders');
  if (to_send === false) void query.whereNotIn('id', selectQueue(shop, 'toSend').select('id'));
  if (from) void query.where('created_at', '>=', startOfDay(from));
  if (to) void query.where('created_at', '<', startOfDay(addDays(to, 1)));
  return query.where(given({ ...columns, account_id: customer_id }));
}

export function selectCustomers(
  { db }: Shop,
  { email, group, role }: { email?: string; group?: string; role?: Role },
): Selection {
  const query: Selection = db('accounts');
  if (role) void query.whereIn('id', db('account_roles').where({ role }).select('account_id'));
  return query.where(given({ email, price_group: group }));
}

export function selectInvoices(
  { db }: Shop,
  filters: { kind?: string; order_number?: number; issued_from?: Day; issued_to?: Day },
): Selection {
  const { issued_from: from, issued_to: to, ...columns } = filters;
  const query: Selection = db('invoices');
  if (from) void query.where('issued_on', '>=', from);
  if (to) void query.where('issued_on', '<=', to);
  return query.where(given(columns));
}

export function selectVouchers(
  { db }: Shop,
  { note, customer_id }: { note?: string; customer_id?: number },
): Selection {
  const query: Selection = db('vouchers');
  return query.where(given({ note, account_id: customer_id }));
}
