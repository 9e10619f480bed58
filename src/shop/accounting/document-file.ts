import type { DocumentFormat } from '../../common/accounting';
import { writeIsdoc, writeUbl } from '../../formats/accounting';
import type { Invoice } from '../invoices';
import type { OrderRow } from '../orders';
import { isPaidInvoice, prepaidByGiftCard } from '../documents';
import { describeInvoice } from './describe-invoice';

export interface DocumentFile {
  name: string;
  type: string;
  body: string;
}

const WRITERS = {
  isdoc: { extension: 'isdoc', write: writeIsdoc },
  ubl: { extension: 'xml', write: writeUbl },
};

/** As in the PDF, only the word on payment follows the order. */
export function documentFile(
  format: DocumentFormat,
  invoice: Invoice,
  order: OrderRow,
): DocumentFile {
  const { extension, write } = WRITERS[format];
  const prepaid = prepaidByGiftCard(invoice, order);
  const body = write(describeInvoice(invoice, isPaidInvoice(invoice, order), prepaid));
  return { name: `${invoice.number}.${extension}`, type: 'application/xml; charset=utf-8', body };
}
