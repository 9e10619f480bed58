import type { ListQuery, Paged } from '../../common/lists';
import { WHOLESALE_LIST } from '../../common/price-tiers';
import { conflict, found, invalidFields } from '../../common/refusal';
import { readListPage } from '../../platform/database/listing';
import { dissolvePriceGroup, setPriceGroup } from '../customers';
import { recordSave } from '../journal';
import { type Shop, markChanged, transact } from '../shop';
import type { PriceList } from './price-lists';

export interface ListedPriceList extends PriceList {
  customers: number;
}

/** A listing works out every list's prices. */
export const MOST_LISTS = 30;

/** A wholesale account that staff have put into another group counts there. */
const CUSTOMERS = `(select count(*) from accounts where price_group = price_lists.key)
  + (select count(*) from account_roles join accounts on accounts.id = account_id
    where price_lists.key = '${WHOLESALE_LIST}' and role = 'ROLE_WHOLESALE' and price_group is null)`;

export function pagePriceLists({ db }: Shop, query: ListQuery): Promise<Paged<ListedPriceList>> {
  const lists = db('price_lists').select('*', db.raw(`${CUSTOMERS} as customers`));
  return readListPage(lists, query, {
    sorts: { name: 'name' },
    order: 'id',
    search: ['name', 'key'],
  });
}

export async function findPriceList({ db }: Shop, id: number): Promise<PriceList> {
  return found(await db('price_lists').where({ id }).first());
}

async function addPriceList({ db }: Shop, list: Omit<PriceList, 'id'>): Promise<number> {
  if ((await db('price_lists').pluck('id')).length >= MOST_LISTS)
    throw conflict('too_many', 'admin-products.lists.tooMany');
  const [added] = await db('price_lists').insert(list).onConflict('key').ignore().returning('id');
  if (!added) throw invalidFields({ key: 'admin-products.lists.keyTaken' });
  return added.id;
}

/** A stored list keeps its key. */
export function savePriceList(
  shop: Shop,
  list: Omit<PriceList, 'id'>,
  id?: number,
): Promise<number> {
  return recordSave(shop, 'priceList', id, async (shop) => {
    await markChanged(shop, 'products');
    if (id === undefined) return addPriceList(shop, list);
    const { key: _key, ...terms } = list;
    await shop.db('price_lists').where({ id }).update(terms);
    return id;
  });
}

/** With its prices. Its customers go back to those of their role. */
export function deletePriceList(shop: Shop, id: number): Promise<void> {
  return transact(shop, async (shop) => {
    const { db } = shop;
    const { key } = await findPriceList(shop, id);
    if (key === WHOLESALE_LIST) throw conflict('list_fixed', 'admin-products.lists.fixed');
    await db('price_lists').where({ id }).delete();
    await dissolvePriceGroup(shop, key);
    for (const table of ['regular_prices', 'product_prices', 'price_history'] as const)
      await db(table).where('tier', key).delete();
    await markChanged(shop, 'products');
  });
}

/** An empty key takes the account out of its group. Wholesale is given by its role. */
export function assignPriceList(shop: Shop, accountId: number, key: string): Promise<void> {
  return transact(shop, async (shop) => {
    const list = await shop.db('price_lists').where({ key }).forUpdate().first('key');
    if (key && (!list || key === WHOLESALE_LIST)) throw invalidFields({ group: 'fields.choice' });
    await setPriceGroup(shop, accountId, key || null);
    // Their watchdogs are looked at again.
    await markChanged(shop);
  });
}
