import type { Knex } from 'knex';
import type { Instant } from '../../common/dates';
import { type ListFilter, type ListQuery, type Paged, groupBy } from '../../common/lists';
import type { Currency, Minor } from '../../common/money';
import type { Role } from '../../common/roles';
import { countRows } from '../../platform/database';
import { findListIds, readListPage } from '../../platform/database/listing';
import { narrowSearch } from '../../platform/database/trigrams';
import type { Shop } from '../shop';

export interface ListedCustomer {
  id: number;
  email: string;
  first_name: string;
  last_name: string;
  created_at: Instant;
  order_count: number;
  points: number;
  /** The name of its price list. */
  group_name: string | null;
  roles: Role[];
  requests: Role[];
}

export interface CustomerOrder {
  id: number;
  number: number;
  created_at: Instant;
  total: Minor;
  currency: Currency;
  state: string;
  fulfilment: string;
}

function activeAccounts({ db }: Shop): Knex.QueryBuilder {
  return db('accounts as a').whereNotNull('activated_at').whereNull('erased_at');
}

async function loadRoles(
  { db }: Shop,
  table: 'account_roles' | 'role_requests',
  ids: number[],
): Promise<(id: number) => Role[]> {
  const rows = await db(table)
    .whereIn('account_id', ids)
    .orderBy('role')
    .select('account_id', 'role');
  const byAccount = groupBy(rows, (row) => row.account_id);
  return (id) => (byAccount.get(id) ?? []).map((row) => row.role);
}

/** Orders and loyalty call it in the transaction of each change, so that the list can sort by index. */
export async function addToAccountFigure(
  { db }: Shop,
  accountId: number,
  figure: 'order_count' | 'points',
  change: number,
): Promise<void> {
  if (change !== 0) await db('accounts').where({ id: accountId }).increment(figure, change);
}

export function countRoleRequesters(shop: Shop): Promise<number> {
  const requesters = shop.db('role_requests').select('account_id');
  return countRows(activeAccounts(shop).whereIn('id', requesters));
}

const SEARCH = {
  search: ["first_name || ' ' || last_name"],
  // A Slovak number is looked for with its leading zero too.
  foldedSearch: ['email', 'phone', "'0' || substr(phone, 5)"],
};

/** The filter `role` is a role, or `requests` for those who wait for one; `group` is a list's key. */
async function applyFilter(db: Knex, query: Knex.QueryBuilder, filter: ListFilter): Promise<void> {
  const { role, group } = filter.filters;
  if (group) void query.where('price_group', group);
  if (role) {
    const holders: Knex.QueryBuilder =
      role === 'requests' ? db('role_requests') : db('account_roles').where('role', role);
    void query.whereIn('a.id', holders.select('account_id'));
  }
  await narrowSearch(db, query, { index: 'account_trigrams', idColumn: 'a.id' }, filter.search);
}

export async function findCustomerIds(shop: Shop, filter: ListFilter): Promise<number[]> {
  const query = activeAccounts(shop);
  await applyFilter(shop.db, query, filter);
  return findListIds(shop.db, { table: 'accounts', query }, filter.search, SEARCH);
}

export async function pageCustomers(shop: Shop, list: ListQuery): Promise<Paged<ListedCustomer>> {
  const { db } = shop;
  const query = activeAccounts(shop).select(
    'a.id',
    'email',
    'first_name',
    'last_name',
    'created_at',
    'order_count',
    'points',
    db.raw('(select name from price_lists where key = price_group) as group_name'),
  );
  await applyFilter(db, query, list);
  const { items, total } = await readListPage<ListedCustomer>(query, list, {
    sorts: { email: 'email', orders: 'order_count', points: 'points', date: 'created_at' },
    order: 'a.id desc',
    ...SEARCH,
  });
  const ids = items.map(({ id }) => id);
  const rolesOf = await loadRoles(shop, 'account_roles', ids);
  const requestsOf = await loadRoles(shop, 'role_requests', ids);
  return {
    items: items.map((row) => ({ ...row, roles: rolesOf(row.id), requests: requestsOf(row.id) })),
    total,
  };
}

export function pageCustomerOrders(
  { db }: Shop,
  accountId: number,
  list: ListQuery,
): Promise<Paged<CustomerOrder>> {
  const query = db('orders')
    .where({ account_id: accountId })
    .select('id', 'number', 'created_at', 'total', 'currency', 'state', 'fulfilment');
  return readListPage(query, list, {
    sorts: { date: 'created_at', total: 'total' },
    order: 'id desc',
    foldedSearch: ['cast(number as text)'],
  });
}
