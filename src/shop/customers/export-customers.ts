import { type Address, formatPostcode, fullName } from '../../common/addresses';
import { type ListFilter, indexBy } from '../../common/lists';
import {
  type ExportedColumns,
  type ExportedTable,
  exportedTable,
  momentCell,
} from '../../formats/tables';
import type { RowOf } from '../../platform/database';
import { inBatches } from '../../platform/database/batches';
import type { Shop } from '../shop';
import { findCustomerIds } from './list-customers';

interface Customer extends RowOf<'accounts'> {
  billing?: Address;
  delivery?: Address;
}

function addressColumns(side: 'billing' | 'delivery'): ExportedColumns<Customer> {
  const part = (read: (address: Address) => string) => (customer: Customer) =>
    customer[side] ? read(customer[side]) : '';
  return {
    [`${side}_name`]: part(fullName),
    [`${side}_company`]: part((address) => address.companyName),
    [`${side}_street`]: part((address) => address.street),
    [`${side}_town`]: part((address) => address.town),
    [`${side}_zip`]: part((address) => formatPostcode(address.zip)),
    [`${side}_country`]: part((address) => address.country),
  };
}

/** Named as the import of customers reads them. */
const COLUMNS: ExportedColumns<Customer> = {
  email: (customer) => customer.email,
  first_name: (customer) => customer.first_name,
  last_name: (customer) => customer.last_name,
  phone: (customer) => customer.phone,
  language: (customer) => customer.language,
  created_at: (customer) => momentCell(customer.created_at),
  orders: (customer) => customer.order_count,
  points: (customer) => customer.points,
  price_list: (customer) => customer.price_group,
  ...addressColumns('billing'),
  company_number: ({ billing }) => billing?.companyNumber ?? '',
  tax_number: ({ billing }) => billing?.companyTaxNumber ?? '',
  company_vat: ({ billing }) => billing?.companyVat ?? '',
  ...addressColumns('delivery'),
};

async function readCustomers({ db }: Shop, ids: number[]): Promise<Customer[]> {
  const accounts = await db('accounts').whereIn('id', ids).whereNull('erased_at').orderBy('id');
  const contacts = await db('account_contacts')
    .whereIn('account_id', ids)
    .where({ is_main: true })
    .select('account_id', 'kind', 'value');
  const mains = indexBy(contacts, (contact) => `${contact.kind} ${contact.account_id}`);
  return accounts.map((account) => ({
    ...account,
    billing: mains.get(`invoice ${account.id}`)?.value as Address | undefined,
    delivery: mains.get(`delivery ${account.id}`)?.value as Address | undefined,
  }));
}

/** A row for each customer whom the staff's list shows with this filter, with the main addresses. */
export async function exportCustomers(shop: Shop, filter: ListFilter): Promise<ExportedTable> {
  const ids = await findCustomerIds(shop, filter);
  return exportedTable(COLUMNS, ids.length, () =>
    inBatches(ids, (batch) => readCustomers(shop, batch)),
  );
}
