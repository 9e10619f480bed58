import type { DocumentFormat } from '../../common/accounting';
import { type AccountingDocument, writeIsdoc, writeUbl } from '../../formats/accounting';
import { ownCompanyNumbers } from '../companies';
import {
  type EInvoice,
  type Invoice,
  findEInvoice,
  findEarlierTaxNumber,
  findInvoice,
} from '../invoices';
import type { OrderRow } from '../orders';
import type { Shop } from '../shop';
import { isPaidInvoice, prepaidByGiftCard } from '../documents';
import { describeInvoice } from './describe-invoice';

export interface DocumentFile {
  name: string;
  type: string;
  body: string;
}

const EXTENSIONS = { isdoc: 'isdoc', ubl: 'xml' };

/** As in the PDF, only the word on payment follows the order. */
function describeWithPayment(invoice: Invoice, order: OrderRow): AccountingDocument {
  return describeInvoice(invoice, isPaidInvoice(invoice, order), prepaidByGiftCard(invoice, order));
}

/** A DIČ is a party's address in Peppol, so one that was added or corrected after the issue counts. */
export async function describeForPeppol(
  shop: Shop,
  invoice: Invoice,
  order: OrderRow,
  row: EInvoice | undefined,
): Promise<AccountingDocument> {
  const document = describeWithPayment(invoice, order);
  const { seller, buyer } = document;
  const corrected = invoice.corrects ? await findInvoice(shop, invoice.corrects) : undefined;
  const laterTaxNumber = row?.tax_number || (await findEarlierTaxNumber(shop, invoice));
  const own = ownCompanyNumbers(shop.settings);
  const ownTaxNumber = row && own.companyNumber === seller.companyNumber && own.companyTaxNumber;
  return {
    ...document,
    correctedOn: corrected?.issued_on,
    seller: { ...seller, taxNumber: ownTaxNumber || seller.taxNumber },
    buyer: { ...buyer, taxNumber: laterTaxNumber || buyer.taxNumber },
  };
}

/** What has gone to the provider is the invoice, and never changes. */
async function ublOf(shop: Shop, invoice: Invoice, order: OrderRow): Promise<string> {
  const row = await findEInvoice(shop, invoice.id);
  if (row?.xml && row.state !== 'refused') return row.xml;
  return writeUbl(await describeForPeppol(shop, invoice, order, row));
}

export async function documentFile(
  shop: Shop,
  format: DocumentFormat,
  invoice: Invoice,
  order: OrderRow,
): Promise<DocumentFile> {
  const body =
    format === 'ubl'
      ? await ublOf(shop, invoice, order)
      : writeIsdoc(describeWithPayment(invoice, order));
  const name = `${invoice.number}.${EXTENSIONS[format]}`;
  return { name, type: 'application/xml; charset=utf-8', body };
}
