import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import {
  DONE,
  DONE_WITH_MESSAGE,
  flag,
  list,
  moment,
  money,
  named,
  text,
  whole,
} from '../api/shapes';

const SELLER = named('Seller', {
  id: whole,
  slug: text.nullable(),
  name: text,
  description: text,
  image: text.nullable().describe('Under `/data/seller/image/{id}/`'),
  iban: text,
  company_number: text,
  is_vat_payer: flag,
  activated_at: moment.nullable(),
  rejection: text.describe('Why staff turned it down'),
});

const COMMISSION_TYPE = named('CommissionType', {
  id: whole,
  name: text,
  optional: flag,
  mode: z.literal([1, 2]).describe('1 percent, 2 amount'),
  value: z.number(),
  trigger: money.nullable(),
  cap: money.nullable(),
  min: money.nullable(),
  max: money.nullable(),
});

const SELLER_PRODUCT = named('SellerProduct', {
  id: whole,
  name: text,
  description: text,
  type: z.enum(['product', 'attachment']),
  price: money,
  visible: whole.describe('0 and 1 locked, 2 approved, 4 pending, otherwise disabled'),
  rejection: text,
  image_filename: text.nullable(),
  image_medium: text.nullable(),
  category: z.object({ name: text }).nullable(),
  attachment_id: whole.nullable(),
  attachment: z.object({ id: whole, download: text, mimetype: text }).nullable(),
  commission_types: z.array(COMMISSION_TYPE),
});

const PAYOUT = named('Payout', { id: whole, paidAt: moment, amount: money, note: text });
const SAVED_PRODUCT = z.object({ ...DONE.shape, id: whole, item: SELLER_PRODUCT });

const READING = {
  summary: 'The seller’s shop data; null until it is saved',
  answer: SELLER.nullable(),
};
const SAVING = {
  summary: 'Save the shop data; after approval only the billing fields change',
  answer: named('SavedSeller', { ...DONE_WITH_MESSAGE.shape, ...SELLER.shape }),
};

export type SellerJson = z.infer<typeof SELLER>;
export type CommissionTypeJson = z.infer<typeof COMMISSION_TYPE>;
export type SellerProductJson = z.infer<typeof SELLER_PRODUCT>;
export type PayoutJson = z.infer<typeof PAYOUT>;

export const SELLER_CALLS = {
  'GET /api/consumer/seller': READING,
  'POST /api/consumer/seller': SAVING,
  'GET /api/consumer/seller/data': READING,
  'POST /api/consumer/seller/data': SAVING,
  'GET /api/consumer/seller/data/:id': {
    summary: 'The seller’s own shop data, by its id',
    answer: SELLER,
  },
  'GET /api/consumer/seller/product': {
    summary: 'The seller’s products',
    answer: list(SELLER_PRODUCT),
  },
  'POST /api/consumer/seller/product': {
    summary: 'Offer a product; it needs a name, a price, an image and, as a download, a PDF',
    answer: SAVED_PRODUCT,
  },
  'POST /api/consumer/seller/product/update': {
    summary: 'Change a pending product, or the price of an approved one',
    answer: SAVED_PRODUCT,
  },
  'POST /api/consumer/seller/product/delete': { summary: 'Withdraw a product', answer: DONE },
  'GET /api/consumer/seller/commission-types': {
    summary: 'The commissions that the shop takes',
    answer: list(COMMISSION_TYPE),
  },
  'GET /api/consumer/seller/commission-group/latest/:id': {
    summary: 'The commissions that now apply to a product',
    answer: z.object({ id: whole, commission_type_ids: z.array(whole) }),
  },
  'GET /api/consumer/seller/payout': {
    summary: 'The payouts, and what the seller is owed',
    answer: z.object({
      ...list(PAYOUT).shape,
      balance: z.object({ available: money, waiting: money }),
    }),
  },
} satisfies CallDescriptions;
