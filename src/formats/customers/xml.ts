/** Shoptet's customers in XML. */
import { NameList } from '../catalog/foreign';
import { FileRecord, type Findings } from '../faults';
import type { Source } from '../source';
import { readXmlRecords } from '../xml';
import { type FieldPaths, elementsAt, recordOf } from '../xml/records';
import type { CustomerField, CustomerRow } from './columns';

const SHIPPING = 'SHIPPING_ADDRESSES/SHIPPING_ADDRESS';

function addressPaths(side: 'billing' | 'delivery', at: string): FieldPaths<CustomerField> {
  return {
    [`${side}_name`]: [`${at}/FULL_NAME`],
    [`${side}_company`]: [`${at}/COMPANY`],
    [`${side}_street`]: [`${at}/STREET`],
    [`${side}_house_number`]: [`${at}/HOUSE_NUMBER`],
    [`${side}_town`]: [`${at}/CITY`],
    [`${side}_zip`]: [`${at}/ZIP`],
    [`${side}_country`]: [`${at}/COUNTRY`],
  };
}

const CUSTOMER: FieldPaths<CustomerField> = {
  email: ['EMAIL'],
  group: ['CUSTOMER_GROUP'],
  price_list: ['PRICELIST'],
  newsletter: ['NEWSLETTER'],
  company_number: ['BILLING_ADDRESS/COMPANY_ID'],
  company_vat: ['BILLING_ADDRESS/VAT_ID'],
  tax_number: ['BILLING_ADDRESS/TAX_ID'],
  ...addressPaths('billing', 'BILLING_ADDRESS'),
  ...addressPaths('delivery', SHIPPING),
};

const ACCOUNT: FieldPaths<CustomerField> = { email: ['EMAIL'], phone: ['PHONE'] };

const READ = new Set([
  ...['GUID', 'ACCOUNTS'],
  ...Object.values(CUSTOMER).flatMap((paths) => paths.map((path) => path.replace(/\/.*/, ''))),
]);

/** A firm may have several accounts, which share its addresses and its price list. */
export async function* readCustomerElements(
  source: Source,
  findings: Findings,
): AsyncGenerator<CustomerRow> {
  const ignored = new NameList();
  for await (const element of readXmlRecords(source, 'CUSTOMER')) {
    const customer = recordOf(element, CUSTOMER);
    ignored.addUnread(element, READ);
    if (elementsAt(element, SHIPPING).length > 1) findings.warn('firstAddress');
    const accounts = elementsAt(element, 'ACCOUNTS/ACCOUNT').map((each) => recordOf(each, ACCOUNT));
    if (accounts.length === 0) yield customer;
    for (const account of accounts) {
      // A consent is given by one person, and the file does not say by which.
      const isShared = (field: CustomerField): boolean =>
        field !== 'email' && (field !== 'newsletter' || accounts.length === 1);
      const text = (field: CustomerField): string | undefined =>
        account.text(field) ?? (isShared(field) ? customer.text(field) : undefined);
      yield new FileRecord(account.row, text, customer.columnOf);
    }
  }
  ignored.report(findings, 'ignoredColumns');
}
