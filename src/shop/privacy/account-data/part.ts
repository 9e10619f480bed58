import { type Profile, loadProfile } from '../../customers';
import { type PersonalOrder, findPersonalOrders } from '../../orders';
import type { Shop } from '../../shop';

/** Whose data is meant, as things stood before any part was erased. */
export interface Person {
  accountId: number;
  profile: Profile;
  orders: PersonalOrder[];
}

/** What one feature holds about a person. */
export interface DataPart {
  /** Its key in the export. */
  name: string;
  /** The tables with an `account_id` that it answers for. */
  tables: string[];
  /** A list that may be long comes in batches. */
  read(shop: Shop, person: Person): Promise<unknown> | AsyncIterable<unknown[]>;
  /** Left out where the data stays; the part then says why. */
  erase?(shop: Shop, person: Person): Promise<void>;
}

export async function loadPerson(shop: Shop, accountId: number): Promise<Person> {
  const profile = await loadProfile(shop, accountId);
  return { accountId, profile, orders: await findPersonalOrders(shop, accountId, profile.email) };
}

export function orderIdsOf({ orders }: Person): number[] {
  return orders.map((order) => order.id);
}

/** Rows that outlive the account. Only the named columns are exported, so never a secret. */
export function keptRows(table: string, columns: string[]): DataPart {
  return {
    name: table,
    tables: [table],
    read: async ({ db }, { accountId }) =>
      db(table).where({ account_id: accountId }).select(columns),
  };
}

/** Rows that go with the account. */
export function ownRows(table: string, columns: string[]): DataPart {
  return {
    ...keptRows(table, columns),
    async erase({ db }, { accountId }) {
      await db(table).where({ account_id: accountId }).delete();
    },
  };
}
