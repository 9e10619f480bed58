import { z } from 'zod';
import { DOCUMENT_FORMATS, type DocumentFormat } from '../../common/accounting';
import { day, integer, optional } from '../../common/fields';
import { found } from '../../common/refusal';
import { documentFile } from '../../shop/accounting';
import { invoicePdf } from '../../shop/documents';
import { INVOICE_FEED, readRecord, selectInvoices } from '../../shop/integrations';
import { findInvoice } from '../../shop/invoices';
import { findOrder } from '../../shop/orders';
import { type Reply, download, json } from '../core/reply';
import type { Route } from '../core/route';
import type { Visit } from '../core/visit';
import { apiRead } from './calls';
import { apiFilteredList } from './lists';

const FILTERS = z.object({
  kind: z.enum(['invoice', 'credit_note'], 'fields.choice').optional(),
  order_number: optional(integer(1, 9_999_999_999)),
  issued_from: optional(day()),
  issued_to: optional(day()),
});

async function sendFile({ shop, params }: Visit, format: DocumentFormat | 'pdf'): Promise<Reply> {
  const invoice = found(await findInvoice(shop, params.number ?? ''));
  const order = found(await findOrder(shop, { id: invoice.order_id }));
  if (format === 'pdf') return download(await invoicePdf(shop, invoice, order));
  return download(await documentFile(shop, format, invoice, order));
}

export const invoiceCalls: Route[] = [
  apiFilteredList('/api/admin/v1/invoices', 'invoices', INVOICE_FEED, FILTERS, selectInvoices),
  apiRead({
    path: '/api/admin/v1/invoices/:number',
    section: 'invoices',
    answer: async ({ shop, params }) =>
      json(found(await readRecord(shop, INVOICE_FEED, params.number))),
  }),
  ...(['pdf', ...DOCUMENT_FORMATS] as const).map((format) =>
    apiRead<string>({
      path: `/api/admin/v1/invoices/:number/${format}`,
      section: 'invoices',
      answer: (visit) => sendFile(visit, format),
    }),
  ),
];
