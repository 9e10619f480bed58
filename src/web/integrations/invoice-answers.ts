import { z } from 'zod';
import { LANGUAGES } from '../../common/markets';
import type { CallDescriptions } from '../api/description';
import { STAMP, day, feedPage, moment, money, named, quantity, text, whole } from '../api/shapes';
import { API_ADDRESS, ITEM_PRICE, TAXATION } from './shared-answers';

const ITEM = named('ApiInvoiceItem', {
  kind: z.enum(['goods', 'service', 'gift', 'shipping', 'alignment']),
  code: text,
  name: text,
  quantity,
  ...ITEM_PRICE,
  total: money.describe('With VAT'),
  vat_rate: z.number().nullable().describe('Percent; null outside the VAT base'),
});

const SELLER = z.object({
  ...API_ADDRESS.omit({ first_name: true, last_name: true }).shape,
  register: text,
  iban: text,
  swift: text,
});

export const API_INVOICE = named('ApiInvoice', {
  number: text,
  kind: z.enum(['invoice', 'credit_note']).describe('A credit note’s figures are negative'),
  order_number: whole.describe('Also the variable symbol'),
  corrects: text.nullable().describe('The number of a credit note’s invoice'),
  reason: z.enum(['refund', 'cancellation', 'uncollected', 'correction']).nullable(),
  issued_on: day,
  supplied_on: day.describe('The tax point'),
  due_on: day.nullable(),
  payment_method: whole.nullable(),
  language: z.enum(LANGUAGES),
  seller: SELLER,
  billing_address: API_ADDRESS,
  delivery_address: API_ADDRESS,
  items: z.array(ITEM).describe('They add up to `total`'),
  vat_totals: z.array(
    z.object({ rate: z.number(), net: money, vat: money, gross: money, vat_eur: money }),
  ),
  ...TAXATION,
  alignment: money.describe('Rounding'),
  total: money,
  vat: money,
  vat_eur: money,
  exchange_rate: z.number().nullable().describe('Crowns for one euro, by the ECB'),
  created_at: moment,
  ...STAMP,
});

export type InvoiceJson = Omit<z.infer<typeof API_INVOICE>, keyof typeof STAMP>;

export const INVOICE_CALLS = {
  'GET /api/admin/v1/invoices': {
    summary: 'Invoices and credit notes, as they were issued',
    answer: feedPage(API_INVOICE, { number: text }),
  },
  'GET /api/admin/v1/invoices/:number': {
    summary: 'An invoice or a credit note',
    answer: API_INVOICE,
  },
  'GET /api/admin/v1/invoices/:number/pdf': { summary: 'Its PDF', answer: 'application/pdf' },
  'GET /api/admin/v1/invoices/:number/isdoc': { summary: 'Its ISDOC', answer: 'application/xml' },
  'GET /api/admin/v1/invoices/:number/ubl': {
    summary: 'Its e-invoice in UBL',
    answer: 'application/xml',
  },
} satisfies CallDescriptions;
