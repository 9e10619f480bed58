import type { Address } from '../../common/addresses';
import { toIsoTime } from '../../common/dates';
import { groupBy } from '../../common/lists';
import { CUSTOMER_ROLES, type Role, STAFF_ROLES } from '../../common/roles';
import type { RowOf } from '../../platform/database';
import { readTogether } from '../../platform/database/snapshot';
import type { AddressJson } from '../../web/integrations/shared-answers';
import type { CustomerJson } from '../../web/integrations/customer-answers';
import { addressJson } from '../customers';
import type { Shop } from '../shop';

type AddressKind = 'delivery' | 'invoice';

interface Rows {
  accounts: RowOf<'accounts'>[];
  roles: { account_id: number; role: Role }[];
  addresses: { account_id: number; kind: AddressKind; value: Address }[];
}

/** An unconfirmed or erased account is no customer, and neither is one of staff. */
export const IS_CUSTOMER = `activated_at is not null and erased_at is null and not exists (
  select 1 from account_roles where account_id = accounts.id
    and role in ('${STAFF_ROLES.join("', '")}'))`;

/** By account id. */
export async function loadCustomersJson(
  { db }: Shop,
  ids: number[],
): Promise<Map<number, CustomerJson>> {
  const read = await readTogether<Rows>(db, {
    accounts: db('accounts').whereIn('id', ids).whereRaw(IS_CUSTOMER).select(),
    roles: db('account_roles').whereIn('account_id', ids).select('account_id', 'role'),
    addresses: db('account_contacts')
      .whereIn('account_id', ids)
      .whereIn('kind', ['delivery', 'invoice'])
      .where('is_main', true)
      .select('account_id', 'kind', 'value'),
  });
  const rolesOf = groupBy(read.roles, (row) => row.account_id);
  const addressesOf = groupBy(read.addresses, (row) => row.account_id);

  function mainAddress(id: number, kind: AddressKind): AddressJson | null {
    const address = addressesOf.get(id)?.find((each) => each.kind === kind);
    return address ? addressJson(address.value) : null;
  }

  const customers = new Map<number, CustomerJson>();
  for (const account of read.accounts) {
    const { id } = account;
    const roles = (rolesOf.get(id) ?? []).map(({ role }) => role);
    customers.set(id, {
      id,
      email: account.email,
      first_name: account.first_name,
      last_name: account.last_name,
      phone: account.phone,
      language: account.language,
      roles: CUSTOMER_ROLES.filter((role) => roles.includes(role)),
      group: account.price_group,
      delivery_address: mainAddress(id, 'delivery'),
      billing_address: mainAddress(id, 'invoice'),
      order_count: account.order_count,
      points: account.points,
      created_at: toIsoTime(account.created_at),
    });
  }
  return customers;
}
