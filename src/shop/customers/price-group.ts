import type { Shop } from '../shop';

/** Holds from the account's next request. Null leaves the prices to its role. */
export async function setPriceGroup({ db }: Shop, id: number, key: string | null): Promise<void> {
  await db('accounts').where({ id }).update({ price_group: key });
}

/** By it a later import knows whether staff have changed the list since. */
export async function noteImportedList(
  { db }: Shop,
  ids: number[],
  key: string | null,
): Promise<void> {
  await db('accounts').whereIn('id', ids).update({ imported_list: key });
}

export async function dissolvePriceGroup({ db }: Shop, key: string): Promise<void> {
  await db('accounts').where({ price_group: key }).update({ price_group: null });
  await db('accounts').where({ imported_list: key }).update({ imported_list: null });
}
