import type { Knex } from 'knex';
import type { ListQuery, Paged } from '../../common/lists';
import type { Minor } from '../../common/money';
import type { Task } from '../../common/tasks';
import { countRows } from '../../platform/database';
import { readListPage } from '../../platform/database/listing';
import { listSetsWithSellersParts } from '../catalog';
import type { Shop } from '../shop';
import { loadEarningsOf } from './ledger';
import type { Seller } from './types';

export interface ListedSeller extends Seller {
  email: string;
  pendingProducts: number;
  available: Minor;
}

const PENDING_PRODUCTS = `(select count(*) from seller_products sp
  join products p on p.id = sp.product_id
  where sp.seller_id = s.id and sp.review = 'pending' and not p.visible)`;

function selectSellers({ db }: Shop, onlyWaiting: boolean): Knex.QueryBuilder {
  const query = db('sellers as s').join('accounts as a', 'a.id', 's.account_id');
  if (!onlyWaiting) return query;
  return query.whereRaw(`s.rejection = '' and (s.activated_at is null or ${PENDING_PRODUCTS} > 0)`);
}

/** Those whose shop data or products wait for a verdict. */
export function countWaitingSellers(shop: Shop): Promise<number> {
  return countRows(selectSellers(shop, true));
}

export async function pageSellers(shop: Shop, list: ListQuery): Promise<Paged<ListedSeller>> {
  const query = selectSellers(shop, list.filters.queue === 'waiting').select(
    's.*',
    'a.email',
    shop.db.raw(`${PENDING_PRODUCTS} as ??`, ['pendingProducts']),
  );
  const { items, total } = await readListPage<ListedSeller>(query, list, {
    sorts: { name: 's.name' },
    order: 's.id desc',
    search: ['s.name', 'a.email', 's.company_number'],
  });
  const accountIds = items.map((seller) => seller.account_id);
  const earnings = await loadEarningsOf(shop, accountIds);
  const withBalance = (seller: ListedSeller): ListedSeller => ({
    ...seller,
    available: earnings.get(seller.account_id)?.available ?? 0,
  });
  return { items: items.map(withBalance), total };
}

export async function sellerTasks(shop: Shop): Promise<Task[]> {
  const total = await countWaitingSellers(shop);
  const phrase = { key: 'admin-sellers.task', values: { total } };
  const waiting =
    total > 0 ? [{ phrase, deadline: null, path: '/admin/sellers?queue=waiting' }] : [];
  const sets = (await listSetsWithSellersParts(shop)).map(({ id, code }) => ({
    phrase: { key: 'admin-sellers.setTask', values: { code } },
    deadline: null,
    path: `/admin/products/${id}`,
  }));
  return [...waiting, ...sets];
}
