import { type Day, addDays, dayOf } from '../../common/dates';
import type { Paged, Slice } from '../../common/lists';
import { conflict, found } from '../../common/refusal';
import { randomCode } from '../../platform/codes';
import { type Query, countRows } from '../../platform/database';
import type { Viewer } from '../catalog';
import { type Voucher, findVoucherByCode, saveVoucher, startVoucher } from '../promotions';
import type { Shop } from '../shop';
import { benefitDescriber } from './benefits';
import type { Coupon, CouponOfferRow, CouponState } from './types';

function stateOf(voucher: Voucher, today: Day): CouponState {
  const isPast = (day: Day | null): boolean => day !== null && day < today;
  if (voucher.uses >= (voucher.max_uses ?? Infinity)) return 'used';
  if (!voucher.active) return 'withdrawn';
  if (isPast(voucher.date_to)) return 'expired';
  if (voucher.activated_at !== null) return 'active';
  return isPast(voucher.expired_at) ? 'expired' : 'waiting';
}

export async function describeCoupons(
  shop: Shop,
  viewer: Viewer,
  vouchers: Voucher[],
): Promise<Coupon[]> {
  const describe = await benefitDescriber(shop, viewer);
  const today = dayOf(shop.clock.now());
  return vouchers.map((voucher) => ({
    voucher,
    benefit: describe(voucher),
    state: stateOf(voucher, today),
  }));
}

/** A guest has nowhere to activate a coupon, so theirs works at once, for both periods together. */
function datesOf(shop: Shop, offer: CouponOfferRow, hasHolder: boolean): Partial<Voucher> {
  const today = dayOf(shop.clock.now());
  const { activation_days: toActivate, valid_days } = offer;
  if (toActivate && hasHolder) {
    return { activated_at: null, expired_at: addDays(today, toActivate), valid_days };
  }
  return { date_to: valid_days ? addDays(today, (toActivate ?? 0) + valid_days) : null };
}

/** A single-use voucher on the offer's terms. Without an account, it works for whoever has it. */
export function issueCoupon(
  shop: Shop,
  offer: CouponOfferRow,
  accountId: number | null,
): Promise<number> {
  const { type, value, amount_from, gift_id } = offer;
  return saveVoucher(shop, {
    code: [randomCode(4), randomCode(4), randomCode(4)].join('-'),
    type,
    value,
    amount_from,
    gift_id,
    max_uses: 1,
    account_id: accountId,
    ...datesOf(shop, offer, accountId !== null),
  });
}

/** The account's personal vouchers, and those of its orders from before it had an account. */
function heldBy({ db }: Shop, accountId: number): Query<'vouchers'> {
  const boughtAsGuest = db('bought_coupons as b')
    .join('orders as o', 'o.id', 'b.order_id')
    .where('o.account_id', accountId)
    .select('b.voucher_id');
  const ids = db('vouchers').where({ account_id: accountId }).select('id').union(boughtAsGuest);
  return db('vouchers').whereIn('id', ids);
}

/** The newest first; without a slice, all of them. */
export async function listCoupons(
  shop: Shop,
  viewer: Viewer,
  accountId: number,
  slice?: Slice,
): Promise<Paged<Coupon>> {
  const query = heldBy(shop, accountId);
  const total = await countRows(query);
  if (slice) query.offset(slice.offset).limit(slice.limit);
  const vouchers = await query.orderBy('id', 'desc').select();
  return { items: await describeCoupons(shop, viewer, vouchers), total };
}

/** What a guest bought. A customer's coupons are personal, and open only in their account. */
export async function listGuestCoupons(
  shop: Shop,
  viewer: Viewer,
  orderId: number,
): Promise<Coupon[]> {
  const { db } = shop;
  const vouchers = await db('vouchers')
    .whereIn('id', db('bought_coupons').where({ order_id: orderId }).select('voucher_id'))
    .whereNull('account_id')
    .orderBy('id')
    .select();
  return vouchers.length > 0 ? describeCoupons(shop, viewer, vouchers) : [];
}

/** Someone else's is a 404, and so is an open voucher, whose code an id must not give away. */
export async function loadCoupon(
  shop: Shop,
  viewer: Viewer,
  accountId: number,
  id: number,
): Promise<Coupon> {
  const vouchers = await heldBy(shop, accountId).where({ id }).select();
  return found((await describeCoupons(shop, viewer, vouchers))[0]);
}

/** An open voucher or the account's own, as a list of one or none. */
export async function findCouponsByCode(
  shop: Shop,
  viewer: Viewer,
  accountId: number | undefined,
  code: string,
): Promise<Coupon[]> {
  const voucher = await findVoucherByCode(shop, code);
  const isKnown = voucher?.active && [null, accountId].includes(voucher.account_id);
  return describeCoupons(shop, viewer, isKnown ? [voucher] : []);
}

/** Activating it again changes nothing. */
export async function activateCoupon(
  shop: Shop,
  viewer: Viewer,
  accountId: number,
  id: number,
): Promise<Coupon> {
  const { voucher, state } = await loadCoupon(shop, viewer, accountId, id);
  if (state !== 'waiting' && state !== 'active') {
    throw conflict(`voucher_${state}`, `loyalty.errors.coupon.${state}`);
  }
  await startVoucher(shop, voucher);
  return loadCoupon(shop, viewer, accountId, id);
}
