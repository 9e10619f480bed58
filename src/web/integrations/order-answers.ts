import { z } from 'zod';
import { LANGUAGES } from '../../common/markets';
import { FULFILMENTS, ORDER_STATES, PAYMENT_STATES } from '../../common/order-states';
import type { CallDescriptions } from '../api/description';
import {
  STAMP,
  day,
  feedPage,
  flag,
  moment,
  money,
  named,
  quantity,
  text,
  whole,
} from '../api/shapes';
import { CHOSEN_OPTION } from '../options/answers';
import { API_ADDRESS, ITEM_PRICE, TAXATION } from './shared-answers';

const ITEM = named('ApiOrderItem', {
  id: whole.describe('A correction of the order gives its items new ids'),
  kind: z.enum(['goods', 'service', 'gift']),
  code: text,
  name: text,
  options: z.array(CHOSEN_OPTION),
  parts: z
    .array(z.object({ code: text, name: text, quantity }))
    .describe('What one piece of a set holds'),
  is_download: flag,
  quantity,
  quantity_refunded: quantity.describe(
    'Taken back by refunds or a cancellation, so not to be sent',
  ),
  ...ITEM_PRICE,
  total: money.describe('`price` × `quantity` − `discount`'),
  vat_rate: z.number().nullable().describe('Percent; null for a gift card'),
});

const PICKUP_POINT = z.object({
  code: text.describe('The carrier’s own id'),
  name: text,
  ...API_ADDRESS.pick({ street: true, town: true, zip: true, country: true }).shape,
});

const DELIVERY = named('ApiDelivery', {
  company: whole,
  name: text,
  pickup_point: PICKUP_POINT.nullable(),
  weight: z.number().describe('Kilograms'),
  parcel_count: whole,
  parcels: z.array(z.object({ tracking_number: text, tracking_url: text.nullable() })),
  cash_on_delivery: money.describe('What the carrier is to collect'),
  promised_send_on: day.nullable(),
  promised_delivery_on: day.nullable(),
});

export const API_ORDER = named('ApiOrder', {
  number: whole.describe('Also the variable symbol'),
  revision: whole.describe('Each correction raises it'),
  state: z.enum(ORDER_STATES),
  payment_state: z.enum(PAYMENT_STATES),
  fulfilment: z.enum(FULFILMENTS),
  to_send: flag.describe('Its goods may leave now: it is paid or pays later, and is not held'),
  is_held: flag.describe('Its buyer has withdrawn before dispatch, and staff have yet to decide'),
  customer_id: whole.nullable().describe('Null for a guest'),
  email: text,
  phone: text,
  delivery_address: API_ADDRESS,
  billing_address: API_ADDRESS,
  note: text.describe('The buyer’s'),
  language: z.enum(LANGUAGES).describe('Of its names and mails'),
  delivery: DELIVERY.nullable().describe('Null for an order of downloads only'),
  payment: z.object({ method: whole, name: text }).nullable().describe('Null with nothing to pay'),
  voucher: text.nullable(),
  items: z.array(ITEM),
  ...TAXATION,
  subtotal: money.describe('The items, after three for two'),
  discount: money.describe('The voucher’s and the staff’s'),
  shipping: money.describe('With the fee for the way of paying'),
  alignment: money.describe('Rounding'),
  total: money.describe('`subtotal` − `discount` + `shipping` + `alignment`'),
  vat: money,
  credited: money.describe('The part of `total` that refunds or a cancellation took back'),
  paid: money,
  due: money.describe('What the buyer has still to pay'),
  refunded: money,
  refund_due: money.describe('Owed to the buyer, and not yet paid out'),
  due_on: day.nullable().describe('For payment on invoice'),
  created_at: moment,
  paid_at: moment.nullable(),
  sent_at: moment.nullable(),
  delivered_at: moment.nullable(),
  ...STAMP,
});

const STATUS = named(
  'ApiOrderStatus',
  API_ORDER.pick({ number: true, state: true, payment_state: true, fulfilment: true }).shape,
);

export type OrderJson = Omit<z.infer<typeof API_ORDER>, keyof typeof STAMP>;
export type OrderStatusJson = z.infer<typeof STATUS>;

export const API_ORDER_CALLS = {
  'GET /api/admin/v1/orders': {
    summary: 'Orders, in the order of their last change',
    answer: feedPage(API_ORDER, { number: whole }),
  },
  'POST /api/admin/v1/orders': {
    summary: 'Place an order at the shop’s prices, as staff do for a caller',
    answer: API_ORDER,
    statuses: { 201: 'Placed' },
  },
  'GET /api/admin/v1/orders/:number': { summary: 'An order', answer: API_ORDER },
  'POST /api/admin/v1/orders/:number/pay': {
    summary: 'Record money that has come, in the order’s currency',
    answer: z.object({ ...STATUS.shape, due: API_ORDER.shape.due }),
  },
  'POST /api/admin/v1/orders/:number/pack': {
    summary: 'Mark an order as packed, without asking a carrier for a label',
    answer: STATUS,
  },
  'POST /api/admin/v1/orders/:number/send': {
    summary: 'Mark an order as sent, and tell its buyer',
    answer: STATUS,
  },
  'POST /api/admin/v1/orders/:number/deliver': {
    summary: 'Mark a sent order as delivered',
    answer: STATUS,
  },
  'POST /api/admin/v1/orders/:number/cancel': {
    summary: 'Cancel an order before dispatch; what was paid is owed back',
    answer: API_ORDER,
  },
  'POST /api/admin/v1/orders/:number/refund': {
    summary: 'Take back items or the delivery with a credit note, and owe their price back',
    answer: API_ORDER,
  },
} satisfies CallDescriptions;
