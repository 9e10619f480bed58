import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { day, flag, list, moment, money, named, text, whole } from '../api/shapes';
import { OBTAIN_MODE } from '../guides/answers';

const POINT_ENTRY = named('PointEntry', {
  id: whole,
  created_at: moment,
  value: whole.describe('Negative when points are spent'),
  item_type: z.enum(['purchase', 'point_item', 'manual', 'registration', 'referral', 'expiration']),
  item_id: whole.nullable(),
  item: z.object({ name: text }),
  expiration: day.nullable(),
});

const POINT_ITEM = named('PointItem', {
  id: whole,
  name: text,
  disabled: flag.describe('The account has claimed it'),
  type: z.enum(['guide', 'attachment', 'voucher', 'points']),
  price: whole.describe('In points'),
  points: whole.nullable().describe('What an item of the type `points` grants'),
  image: text.nullable(),
});

const CLAIM = named('PointClaim', {
  id: whole.describe('Of what was obtained'),
  message: text,
  url: text.describe('Where it is now found'),
  count: whole.describe('The points that are left'),
});

const BENEFIT = z.object({
  name: text,
  type: z.literal([1, 2, 3, 5]).describe('1 amount, 2 percentage, 3 free shipping, 5 gift'),
  value: z.number().describe('Major units, or percent'),
  amount_from: money,
  gift_item: z.object({ value: text, image: text.nullable() }).nullable(),
});

const VOUCHER = named('Voucher', {
  id: whole,
  code: text,
  ...BENEFIT.shape,
  date_to: day.nullable(),
  expired_at: day.nullable().describe('The last day on which it can be activated'),
  activated_at: moment.nullable(),
  state: z.enum(['active', 'waiting', 'used', 'expired', 'withdrawn']),
});

const VOUCHER_OFFER = named('VoucherOffer', {
  ...BENEFIT.shape,
  obtain_mode: OBTAIN_MODE,
  points: whole.nullable(),
  point_item_id: whole.nullable(),
  product_id: whole.nullable(),
  price: money.nullable(),
  activation_days: whole.nullable(),
  valid_days: whole.nullable(),
  disabled: flag,
});

const DELIBERATE = { 'Sec-Fetch-Site': 'A GET is refused unless this is `same-origin`' };

export type PointEntryJson = z.infer<typeof POINT_ENTRY>;
export type PointItemJson = z.infer<typeof POINT_ITEM>;
export type ClaimJson = z.infer<typeof CLAIM>;
export type BenefitJson = z.infer<typeof BENEFIT>;
export type VoucherJson = z.infer<typeof VOUCHER>;
export type VoucherOfferJson = z.infer<typeof VOUCHER_OFFER>;

export const LOYALTY_CALLS = {
  'GET /api/consumer/point/count': {
    summary: 'The account’s points',
    answer: z.object({ count: whole }),
  },
  'GET /api/consumer/point/history': {
    summary: 'The ledger of points, the latest first',
    answer: list(POINT_ENTRY),
  },
  'GET|POST /api/point': { summary: 'What can be had for points', answer: list(POINT_ITEM) },
  'GET /api/point-item/:id': {
    summary: 'One thing that can be had for points',
    answer: POINT_ITEM,
  },
  'GET|POST /api/consumer/point/:id/buy': {
    summary: 'Claim a point item, if it still costs `price`',
    headers: DELIBERATE,
    answer: CLAIM,
  },
  'GET|POST /api/voucher': {
    summary: 'The account’s vouchers and those on offer, or the one with this `code`',
    answer: z.object({ ...list(VOUCHER).shape, offers: z.array(VOUCHER_OFFER).optional() }),
  },
  'GET /api/voucher/:id': { summary: 'One of the account’s vouchers', answer: VOUCHER },
  'GET|POST /api/voucher/:id/activate': {
    summary: 'Activate a voucher, which starts its validity',
    headers: DELIBERATE,
    answer: VOUCHER,
  },
} satisfies CallDescriptions;
