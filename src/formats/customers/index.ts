import type { Address } from '../../common/addresses';
import {
  type CompanyNumbers,
  checkDigitWarning,
  companyNumbersOf,
  normalizeTaxNumber,
  normalizeVatNumber,
  soundCompanyNumbers,
} from '../../common/company-numbers';
import { normalizePhone } from '../../common/contacts';
import { email } from '../../common/fields';
import type { Day } from '../../common/dates';
import type { Country, Language } from '../../common/markets';
import { countWithin, parseCode, parseYesNo } from '../catalog/values';
import { type Findings, badText, rowCause, unreadableFile } from '../faults';
import type { Source } from '../source';
import { type ColumnMap, openTable, parseDay } from '../tables';
import { isXmlList } from '../xml/records';
import { type Person, readCountries, readPart, readPerson, readPlace } from './addresses';
import { type CustomerField, type CustomerRow, type Side, customerColumns } from './columns';
import { readGroup } from './groups';
import { readCustomerElements } from './xml';

export { CUSTOMER_FIELDS } from './columns';

const MOST_CUSTOMERS = 250_000;
const MOST_POINTS = 10_000_000;
const MOST_NAMED_ROWS = 20;
const BILLING: Side[] = ['billing_', ''];
const DELIVERY: Side[] = ['delivery_'];
const EMAIL = email();

export interface CustomerRecord extends Person {
  email: string;
  language: Language;
  /** E.164. */
  phone?: string;
  delivery?: Address;
  invoice?: Address;
  points?: number;
  /** The name of their price list in the old shop. Null for retail. */
  group?: string | null;
  /** Given when they have agreed to the newsletter, with the day if the file has it. */
  consent?: { day?: Day };
}

export interface CustomerFile {
  format: string;
  read(findings: Findings): AsyncIterable<CustomerRecord>;
}

/** A detail that is left out, with a warning, while the customer is imported. */
type Loss = 'customerAddress' | 'customerCompanyNumber' | 'customerPhone' | 'customerTaxNumber';
type Remark = Loss | 'customerCheckDigit' | 'customerDisabled';
type Company = CompanyNumbers & Pick<Address, 'companyName'>;

function parseEmail(text: string): string {
  const { data } = EMAIL.safeParse(text);
  if (!data) throw badText('email', text);
  return data;
}

function readCompany(row: CustomerRow, country: Country, remarks: Set<Remark>): Company {
  const read = (field: CustomerField): string => row.read(field, parseCode) ?? '';
  const [number, tax, vat] = [read('company_number'), read('tax_number'), read('company_vat')];
  // The countries disagree on which number is called DIČ; the one for VAT begins with letters.
  const isVatInTaxColumn = !vat && normalizeVatNumber(tax) !== undefined;
  const written = isVatInTaxColumn
    ? companyNumbersOf(number, '', tax)
    : companyNumbersOf(number, tax, vat);
  const numbers = soundCompanyNumbers(written, country);
  const isUnusable = (text: string): boolean =>
    text !== '' && !normalizeVatNumber(text, country) && !normalizeTaxNumber(text, country);
  if (number && !numbers.companyNumber) remarks.add('customerCompanyNumber');
  if ([tax, vat].some(isUnusable)) remarks.add('customerTaxNumber');
  if (checkDigitWarning(numbers)) remarks.add('customerCheckDigit');
  return { companyName: readPart(row, BILLING, 'company'), ...numbers };
}

function readAddresses(
  row: CustomerRow,
  remarks: Set<Remark>,
): Pick<CustomerRecord, 'delivery' | 'invoice'> {
  const [billed, delivered] = [readPlace(row, BILLING), readPlace(row, DELIVERY)];
  const company = readCompany(row, (billed ?? delivered)?.country ?? 'sk', remarks);
  const hasCompany = Object.values(company).some(Boolean);
  const invoiced = billed === undefined && hasCompany ? (delivered ?? null) : billed;
  if (invoiced === null || delivered === null) remarks.add('customerAddress');
  const invoice = invoiced ? { ...readPerson(row, BILLING), ...invoiced, ...company } : undefined;
  if (!delivered) return { invoice, delivery: delivered === null ? undefined : invoice };
  const recipient = readPerson(row, [...DELIVERY, ...BILLING]);
  const companyName = readPart(row, DELIVERY, 'company');
  return {
    invoice,
    delivery: { ...recipient, ...delivered, companyName, companyNumber: '', companyVat: '' },
  };
}

function readPhone(
  row: CustomerRow,
  countries: Country[],
  remarks: Set<Remark>,
): string | undefined {
  const text = readPart(row, ['', 'billing_', 'delivery_'], 'phone');
  if (!text) return undefined;
  // Where both countries may be meant: Slovak numbers begin with 0, or with 9 once it is dropped.
  const likely = /^[1-8]/.test(text) ? countries.toReversed() : countries;
  const phone = likely.map((country) => normalizePhone(text, country)).find(Boolean);
  // A foreign customer's number is certain only with its prefix.
  const certain = phone ?? (text.startsWith('+') ? normalizePhone(text, 'sk') : undefined);
  if (!certain) remarks.add('customerPhone');
  return certain;
}

function readCustomer(row: CustomerRow, remarks: Set<Remark>): CustomerRecord {
  const hasOnlyBilling = !row.text('email') && row.text('billing_email');
  const addresses = readAddresses(row, remarks);
  const home = (addresses.invoice ?? addresses.delivery)?.country;
  const countries = home ? [home] : readCountries(row, BILLING);
  return {
    email: row.require(hasOnlyBilling ? 'billing_email' : 'email', parseEmail) ?? '',
    ...readPerson(row, ['', 'billing_', 'delivery_']),
    language: countries[0] === 'cz' ? 'cs' : 'sk',
    phone: readPhone(row, countries, remarks),
    ...addresses,
    points: row.read('points', countWithin(0, MOST_POINTS)) ?? undefined,
    group: readGroup(row),
    consent: row.read('newsletter', parseYesNo)
      ? { day: row.read('newsletter_date', parseDay) ?? undefined }
      : undefined,
  };
}

async function* readCustomers(
  rows: AsyncIterable<CustomerRow>,
  findings: Findings,
): AsyncGenerator<CustomerRecord> {
  const firstRows = new Map<string, number>();
  const rowsOf: Record<Remark, number[]> = {
    customerAddress: [],
    customerCheckDigit: [],
    customerCompanyNumber: [],
    customerDisabled: [],
    customerPhone: [],
    customerTaxNumber: [],
  };
  for await (const row of rows) {
    if (firstRows.size >= MOST_CUSTOMERS)
      throw unreadableFile('manyRows', { most: MOST_CUSTOMERS });
    if (row.read('active', parseYesNo) === false) {
      rowsOf.customerDisabled.push(row.row);
      continue;
    }
    const remarks = new Set<Remark>();
    const customer = readCustomer(row, remarks);
    const first = firstRows.get(customer.email);
    if (first) row.refuse('email', rowCause('repeatedEmail', { row: first }));
    if (!row.passes(findings)) continue;
    firstRows.set(structuredClone(customer.email), row.row);
    for (const remark of remarks) rowsOf[remark].push(row.row);
    yield customer;
  }
  for (const [remark, rows] of Object.entries(rowsOf)) {
    const named =
      rows.slice(0, MOST_NAMED_ROWS).join(', ') + (rows.length > MOST_NAMED_ROWS ? ', …' : '');
    if (rows.length > 0) findings.warn(remark, { total: rows.length, rows: named });
  }
}

/** The reader of a file of customers, or nothing when the file is something else. */
export function openCustomers(source: Source, map?: ColumnMap): CustomerFile | undefined {
  if (isXmlList(source, 'CUSTOMERS')) {
    return {
      format: 'shoptet-xml',
      read: (findings) => readCustomers(readCustomerElements(source, findings), findings),
    };
  }
  const table = openTable(source, customerColumns(), map);
  if (!table || table.has('foreign')) return undefined;
  if (!table.has('email') && !table.has('billing_email')) return undefined;
  return { format: 'csv', read: (findings) => readCustomers(table.records(findings), findings) };
}
