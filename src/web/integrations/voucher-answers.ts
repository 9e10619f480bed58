import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { STAMP, day, feedPage, flag, moment, money, named, text, whole } from '../api/shapes';

const VOUCHER = named('ApiVoucher', {
  code: text,
  type: z.literal([1, 2, 3, 5]).describe('An amount, a percentage, free delivery, a gift'),
  value: z.number().describe('Euros or percent'),
  gift_id: whole.nullable(),
  amount_from: money.describe('The least subtotal, in euros'),
  date_to: day.nullable().describe('The last day on which it works'),
  max_uses: whole.nullable(),
  uses: whole,
  active: flag,
  customer_id: whole.nullable().describe('The only one who may use it'),
  covers_all: flag.describe('Otherwise only those of its categories and products that still exist'),
  category_ids: z.array(whole),
  products: z.array(text).describe('Their codes'),
  note: text.describe('The vouchers of a batch share it'),
  activated_at: moment.nullable().describe('Null for a coupon that its holder has yet to activate'),
  created_at: moment,
  ...STAMP,
});

export type VoucherJson = Omit<z.infer<typeof VOUCHER>, keyof typeof STAMP>;

export const VOUCHER_CALLS = {
  'GET /api/admin/v1/vouchers': {
    summary: 'Vouchers, in the order of their last change',
    answer: feedPage(VOUCHER, { code: text }),
  },
  'POST /api/admin/v1/vouchers': {
    summary: 'Make a voucher',
    answer: VOUCHER,
    statuses: { 201: 'Made' },
  },
  'GET /api/admin/v1/vouchers/:code': { summary: 'A voucher', answer: VOUCHER },
  'PATCH /api/admin/v1/vouchers/:code': {
    summary: 'Change the fields that are given; null empties one',
    answer: VOUCHER,
  },
  'DELETE /api/admin/v1/vouchers/:code': {
    summary: 'Delete a voucher that no order has used or bought',
    answer: z.object({ code: text, deleted: z.literal(true) }),
  },
} satisfies CallDescriptions;
