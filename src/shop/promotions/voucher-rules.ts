import { dayOf, formatDate } from '../../common/dates';
import { type Minor, formatMoney } from '../../common/money';
import type { Phrase } from '../../common/phrases';
import {
  type CategoryTree,
  type Offer,
  type Viewer,
  categoryTrail,
  findCouponIds,
  loadCategoryTree,
} from '../catalog';
import { fromEuros } from '../pricing';
import type { Shop } from '../shop';
import { type Gift, listActiveGifts } from './gifts';
import { VOUCHER_TYPE, type Voucher } from './vouchers';

export interface VoucherContext {
  viewer: Viewer;
  accountId?: number;
  offers: Offer[];
  subtotal: Minor;
  isShipped: boolean;
}

export interface AppliedVoucher {
  voucher: Voucher;
  /** In the viewer's currency for an amount, else as stored. */
  value: number;
  /** The products that it covers; null for the whole cart, services included. */
  coveredIds: Set<number> | null;
  /** Bought coupons, which it never covers. */
  couponIds: Set<number>;
  gift?: Gift;
}

export type VoucherVerdict =
  { applied: AppliedVoucher; fault?: undefined } | { applied?: undefined; fault: Phrase };

function fault(reason: string, values?: Phrase['values']): VoucherVerdict {
  return { fault: { key: `promotions.voucher.${reason}`, values } };
}

async function findCoveredIds(
  shop: Shop,
  voucher: Voucher,
  context: VoucherContext,
): Promise<Set<number> | null> {
  if (voucher.category_ids.length === 0 && voucher.product_ids.length === 0) return null;
  const idsOf = (offer: Offer): number[] =>
    offer.parentId ? [offer.id, offer.parentId] : [offer.id];
  const tree: CategoryTree = await loadCategoryTree(shop, context.viewer.language);
  const placements = await shop
    .db('product_categories')
    .whereIn('product_id', context.offers.flatMap(idsOf))
    .select();
  const inCategories = placements
    .filter((row) =>
      categoryTrail(tree, row.category_id).some(({ id }) => voucher.category_ids.includes(id)),
    )
    .map((row) => row.product_id);
  const named = new Set([...voucher.product_ids, ...inCategories]);
  const covered = context.offers.filter((offer) => idsOf(offer).some((id) => named.has(id)));
  return new Set(covered.map((offer) => offer.id));
}

function faultOfVoucher(
  shop: Shop,
  voucher: Voucher,
  context: VoucherContext,
): VoucherVerdict | undefined {
  const { currency, language } = context.viewer;
  const minimum = fromEuros(shop.settings, voucher.amount_from, currency);
  if (!voucher.active) return fault('unknown');
  if (voucher.account_id !== null && voucher.account_id !== context.accountId) {
    return fault(context.accountId ? 'unknown' : 'personal');
  }
  if (voucher.activated_at === null) return fault('notActivated');
  if (voucher.date_to && voucher.date_to < dayOf(shop.clock.now())) {
    return fault('expired', { date: formatDate(voucher.date_to) });
  }
  if (voucher.uses >= (voucher.max_uses ?? Infinity)) return fault('usedUp');
  if (context.subtotal < minimum)
    return fault('minimum', { amount: formatMoney(minimum, currency, language) });
  const needsParcel = voucher.type === VOUCHER_TYPE.shipping || voucher.type === VOUCHER_TYPE.gift;
  return needsParcel && !context.isShipped ? fault('needsParcel') : undefined;
}

/** Whether the voucher applies to this cart now, and if not, why. */
export async function judgeVoucher(
  shop: Shop,
  voucher: Voucher | undefined,
  context: VoucherContext,
): Promise<VoucherVerdict> {
  if (!voucher) return fault('unknown');
  const refused = faultOfVoucher(shop, voucher, context);
  if (refused) return refused;

  const coveredIds = await findCoveredIds(shop, voucher, context);
  if (coveredIds?.size === 0) return fault('otherProducts');
  const isAmount = voucher.type === VOUCHER_TYPE.amount;
  const couponIds = await findCouponIds(shop, context.offers);
  const reached = [...(coveredIds ?? context.offers.map((offer) => offer.id))];
  const isDiscount = isAmount || voucher.type === VOUCHER_TYPE.percent;
  if (isDiscount && couponIds.size > 0 && reached.every((id) => couponIds.has(id))) {
    return fault(
      context.offers.some((offer) => offer.isGiftCard) ? 'onlyGiftCards' : 'onlyCoupons',
    );
  }
  const value = isAmount
    ? fromEuros(shop.settings, voucher.value, context.viewer.currency)
    : voucher.value;
  const applied = { voucher, value, coveredIds, couponIds };
  if (voucher.type !== VOUCHER_TYPE.gift) return { applied };

  const gift = (await listActiveGifts(shop, context.viewer)).find(
    ({ id }) => id === voucher.gift_id,
  );
  return gift ? { applied: { ...applied, gift } } : fault('giftGone');
}
