import type { Knex } from 'knex';
import type { Address } from '../../common/addresses';
import { type Day, type Instant, addDays, dayOf } from '../../common/dates';
import { DEBT_AGES, DEBT_AGE_NAMES, type DebtAge } from '../../common/due-days';
import type { ListQuery, Paged } from '../../common/lists';
import type { Currency, Minor } from '../../common/money';
import { AMOUNT_DUE } from '../../common/order-debt';
import { parseId } from '../../common/fields';
import { readListPage } from '../../platform/database/listing';
import type { Shop } from '../shop';
import { selectUnpaid } from './limit';

const LONGEST_ORDER_NUMBER = 10;

export interface OpenInvoice {
  number: string;
  due_on: Day;
  /** After payments and credit notes. */
  owed: Minor;
  currency: Currency;
  order_id: number;
  order_number: number;
  reference: string;
  account_id: number | null;
  buyer: Address;
  reminded_at: Instant | null;
}

export type AgedDebt = Record<DebtAge | 'owed', Minor> & { currency: Currency };

export type Debtor = AgedDebt & {
  account_id: number;
  email: string;
  /** As on their newest open order. */
  buyer: Address;
};

/** Orders whose invoice has been issued and is not paid in full. */
export function selectBilled(shop: Shop): Knex.QueryBuilder {
  return selectUnpaid(shop).whereNotNull('orders.due_on');
}

export function selectOverdue(shop: Shop): Knex.QueryBuilder {
  return selectBilled(shop).where('orders.due_on', '<', dayOf(shop.clock.now()));
}

function withInvoices({ db }: Shop, orders: Knex.QueryBuilder): Knex.QueryBuilder {
  return orders
    .join('invoices as i', (on) =>
      on
        .on('i.order_id', 'orders.id')
        .on('i.revision', 'orders.revision')
        .onVal('i.kind', 'invoice'),
    )
    .select('i.number', 'i.order_id', 'i.order_number', 'i.buyer', 'orders.due_on')
    .select('orders.currency', 'orders.reference', 'orders.account_id', 'orders.reminded_at')
    .select(db.raw(`${AMOUNT_DUE} as owed`));
}

/** The longest due come first. */
export async function listOpenInvoices(shop: Shop, accountId: number): Promise<OpenInvoice[]> {
  const orders = selectBilled(shop).orderBy(['orders.due_on', 'orders.id']);
  return (await withInvoices(shop, orders.where('orders.account_id', accountId))) as OpenInvoice[];
}

/** Those whose own number, or whose order's, has one of these rows of digits. */
export async function findOpenInvoices(shop: Shop, digits: string[]): Promise<OpenInvoice[]> {
  const { db } = shop;
  const orderNumbers = digits.filter((each) => each.length <= LONGEST_ORDER_NUMBER).map(Number);
  const named: { order_id: number }[] = await db('invoices')
    .whereNotNull('due_on')
    .whereIn('digits', digits)
    .select('order_id')
    .union(db('orders').whereIn('number', orderNumbers).select('id'));
  const open: OpenInvoice[] = [];
  // Given a list of ids, SQLite would read through all open invoices.
  for (const { order_id: id } of named) {
    const order = selectBilled(shop).where('orders.id', id);
    open.push(...((await withInvoices(shop, order)) as OpenInvoice[]));
  }
  return open;
}

export function pageOpenInvoices(shop: Shop, list: ListQuery): Promise<Paged<OpenInvoice>> {
  const orders = list.filters.show === 'overdue' ? selectOverdue(shop) : selectBilled(shop);
  const accountId = parseId(list.filters.account);
  if (accountId) void orders.where('orders.account_id', accountId);
  return readListPage<OpenInvoice>(withInvoices(shop, orders), list, {
    sorts: { due: 'orders.due_on', owed: inEurosSql(shop) },
    order: 'orders.due_on, orders.id',
    foldedSearch: ['lower(i.number)', 'cast(orders.number as text)', 'orders.search_text'],
  });
}

function inEurosSql({ settings }: Shop): string {
  const rate = Number(settings['prices.czk_rate']);
  return `${AMOUNT_DUE} * 1.0 / case orders.currency when 'CZK' then ${rate} else 1 end`;
}

function withAges(shop: Shop, orders: Knex.QueryBuilder): Knex.QueryBuilder {
  const { db, clock } = shop;
  const today = dayOf(clock.now());
  const overdueAges = DEBT_AGE_NAMES.filter((age) => DEBT_AGES[age] > 0).reverse();
  const cases = overdueAges.map((age) => `when orders.due_on <= ? then '${age}'`);
  const days = overdueAges.map((age) => addDays(today, -DEBT_AGES[age]));
  const ageOf = `case ${cases.join(' ')} else 'current' end`;
  const sums = DEBT_AGE_NAMES.map((age) =>
    db.raw(`cast(sum(case when ${ageOf} = ? then ${AMOUNT_DUE} else 0 end) as bigint) as ??`, [
      ...days,
      age,
      age,
    ]),
  );
  return orders
    .groupBy('orders.currency')
    .select('orders.currency', ...sums, db.raw(`cast(sum(${AMOUNT_DUE}) as bigint) as owed`));
}

/** All that is owed, with a row for each currency. */
export async function sumDebts(shop: Shop): Promise<AgedDebt[]> {
  return (await withAges(shop, selectBilled(shop)).orderBy(
    'orders.currency',
    'desc',
  )) as AgedDebt[];
}

/** A row for each customer and currency, beginning with the one who has owed the longest. */
export async function pageDebtors(shop: Shop, list: ListQuery): Promise<Paged<Debtor>> {
  const debts = withAges(shop, selectBilled(shop))
    .groupBy('orders.account_id')
    .min({ oldest: 'orders.due_on' })
    .max({ newest_id: 'orders.id' })
    .select(shop.db.raw(`sum(${inEurosSql(shop)}) as euros`));
  const debtors = shop.db
    .from(debts.as('d'))
    .join('orders as o', 'o.id', 'd.newest_id')
    .select<Debtor[]>('d.*', 'o.account_id', 'o.email', 'o.billing_address as buyer');
  return readListPage<Debtor>(debtors, list, {
    sorts: { owed: 'd.euros' },
    order: 'd.oldest, d.newest_id',
    foldedSearch: ['o.search_text'],
  });
}
