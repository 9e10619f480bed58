import { z } from 'zod';
import { FULFILMENTS, ORDER_STATES, PAYMENT_STATES } from '../../common/order-states';
import type { CallDescriptions } from '../api/description';
import {
  DONE,
  countryCode,
  day,
  flag,
  list,
  moment,
  money,
  named,
  quantity,
  saleUnit,
  text,
  whole,
} from '../api/shapes';
import { CHOSEN_OPTION } from '../options/answers';

const COUNTRY = z.object({ code: countryCode });

const PARCEL = z.object({
  place: text.nullable(),
  location: text.nullable(),
  barcode: text.nullable(),
  tracking_url: text.nullable(),
  parcels: z
    .array(z.object({ barcode: text, tracking_url: text.nullable() }))
    .optional()
    .describe(
      'All the parcels of an order that went as several. The fields above are the first’s.',
    ),
  street: text.nullable(),
  zip: text.nullable(),
  city: text.nullable(),
  country_code: countryCode.nullable(),
});

const LINE = z.object({
  product: z.object({ id: whole.nullable(), url: text.nullable(), image_medium: text.nullable() }),
  name: text,
  text: text.nullable().describe('A badge, such as that of a set'),
  options: z.array(CHOSEN_OPTION),
  no_withdrawal: flag,
  quantity,
  sold_by: saleUnit,
  price: money,
});

const PURCHASE = named('Purchase', {
  id: whole.describe('The document number, which is also the variable symbol'),
  hash: text.describe('The reference, which opens the order to anyone who has it'),
  purchase_created_at: moment,
  promise_send_date: day.nullable(),
  promise_delivery_date: day.nullable(),
  step: z.literal([1, 2, 3]).describe('Received, sent, delivered'),
  old_status: text.describe('The status in words'),
  state: z.enum(ORDER_STATES),
  payment_state: z.enum(PAYMENT_STATES),
  fulfilment: z.enum(FULFILMENTS),
  delivery_type: z.object({ id: whole, name: text }).nullable(),
  payment_type: z.object({ id: whole.nullable(), name: text }),
  package: PARCEL.nullable(),
  full_name: text,
  street: text,
  zip: text,
  town: text,
  country: COUNTRY,
  contact: text,
  email: text,
  invoice_name: text,
  invoice_street: text,
  invoice_zip: text,
  invoice_town: text,
  invoice_country: COUNTRY,
  invoice_contact: text,
  invoice_email: text,
  company_name: text,
  company_number: text,
  company_tax_number: text,
  company_vat: text,
  user_note: text,
  gift: text.nullable(),
  items: z.array(LINE),
  currency: z.object({ code: text, symbol: text, round: whole }),
  three_for_two_saving: money.describe('Already taken off `subtotal`'),
  subtotal: money,
  price_shipping: money,
  price_alignment: money,
  voucher_text: text.nullable(),
  voucher_price: money,
  total_without_vat: money,
  vat: money,
  total: money,
  price_payed: money,
  price_due: money.describe('What is left to pay, after payments and credit notes'),
  due_date: day.nullable().describe('Of the invoice, for payment on invoice'),
  invoices: z.array(z.object({ number: text, kind: z.enum(['invoice', 'credit_note']) })),
  unique_products: z.array(z.object({ name: text, image: z.object({ url: text.nullable() }) })),
});

export type PurchaseJson = z.infer<typeof PURCHASE>;

export const ORDER_CALLS = {
  'GET /api/purchase': {
    summary: 'The account’s orders, the latest first',
    answer: list(PURCHASE),
  },
  'GET /api/purchase/:hash': { summary: 'One order, by its reference', answer: PURCHASE },
  'POST /api/purchase/:hash/log': {
    summary: 'Note the buyer’s choice of payment in the order’s history',
    answer: DONE,
  },
  'POST /api/tracker/find': {
    summary: 'The reference of an order, by its number and phone',
    answer: z.object({ order: text }),
  },
} satisfies CallDescriptions;
