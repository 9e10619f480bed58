import type { Shop } from '../shop';

/** Holds from the account's next request. Null leaves the prices to its role. */
export async function setPriceGroup({ db }: Shop, id: number, key: string | null): Promise<void> {
  await db('accounts').where({ id }).update({ price_group: key });
}

export async function dissolvePriceGroup({ db }: Shop, key: string): Promise<void> {
  await db('accounts').where({ price_group: key }).update({ price_group: null });
}
