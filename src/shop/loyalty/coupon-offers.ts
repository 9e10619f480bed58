import { z } from 'zod';
import { id, integer, optional, parseFields } from '../../common/fields';
import { indexBy, isPresent } from '../../common/lists';
import { offerItemId } from '../../common/loyalty';
import { conflict, found, invalidFields } from '../../common/refusal';
import { insertRow } from '../../platform/database';
import { type Viewer, loadVisibleOffers } from '../catalog';
import { VOUCHER_TYPE } from '../promotions';
import { type Shop, transact } from '../shop';
import { benefitDescriber, canBeGiven } from './benefits';
import type { CouponOffer, CouponOfferDraft, CouponOfferRow } from './types';

const DAYS = optional(integer(1, 3650)).transform((days) => days ?? null);

const COMMON = z.object({
  type: z.literal(Object.values(VOUCHER_TYPE), 'fields.choice'),
  obtain_mode: z.enum(['purchase', 'points', 'free'], 'fields.choice').nullable().default(null),
  amount_from: integer(0, 1_000_000_000).default(0),
  activation_days: DAYS,
  valid_days: DAYS,
});

const BY_TYPE = {
  [VOUCHER_TYPE.amount]: { value: integer(1, 1_000_000_000) },
  [VOUCHER_TYPE.percent]: { value: integer(1, 10_000) },
  [VOUCHER_TYPE.shipping]: {},
  [VOUCHER_TYPE.gift]: { gift_id: id() },
};

const BY_MODE = {
  purchase: { product_id: id() },
  points: { points_price: integer(1, 1_000_000) },
  free: {},
};

type OfferColumns = Omit<CouponOfferRow, 'id' | 'created_at'>;

/** What the type and the mode do not use is cleared. */
function readColumns(draft: CouponOfferDraft): OfferColumns {
  const common = parseFields(COMMON, draft);
  const own = z.object({ ...BY_TYPE[common.type], ...BY_MODE[common.obtain_mode ?? 'free'] });
  const unused = { value: 0, gift_id: null, product_id: null, points_price: null };
  return { ...unused, ...common, ...parseFields<object>(own, draft), active: draft.active ?? true };
}

async function checkLinks({ db }: Shop, columns: OfferColumns, offerId = 0): Promise<void> {
  const { gift_id, product_id } = columns;
  if (gift_id !== null && !(await db('gifts').where({ id: gift_id }).first('id'))) {
    throw invalidFields({ gift_id: 'fields.choice' });
  }
  if (product_id === null) return;
  if (!(await db('products').where({ id: product_id, type: 'attachment' }).first('id'))) {
    throw invalidFields({ product_id: 'guides.errors.product' });
  }
  if (await db('coupon_offers').where({ product_id }).whereNot({ id: offerId }).first('id')) {
    throw invalidFields({ product_id: 'loyalty.errors.productTaken' });
  }
}

/** Replaces the whole offer. Coupons that were already issued keep their terms. */
export async function saveCouponOffer(shop: Shop, draft: CouponOfferDraft): Promise<number> {
  const columns = readColumns(draft);
  return transact(shop, async (shop) => {
    await checkLinks(shop, columns, draft.id);
    if (draft.id === undefined) {
      return insertRow(shop.db, 'coupon_offers', { ...columns, created_at: shop.clock.now() });
    }
    found(await findCouponOffer(shop, draft.id));
    await shop.db('coupon_offers').where({ id: draft.id }).update(columns);
    return draft.id;
  });
}

export function findCouponOffer({ db }: Shop, id: number): Promise<CouponOfferRow | undefined> {
  return db('coupon_offers').where({ id }).first();
}

/** For staff: those that are switched off included. */
export function listAllCouponOffers({ db }: Shop): Promise<CouponOfferRow[]> {
  return db('coupon_offers').orderBy('id').select();
}

/** Its point items go with it. One that someone has ordered can only be switched off. */
export async function deleteCouponOffer(shop: Shop, id: number): Promise<void> {
  await transact(shop, async (shop) => {
    const productId = found(await findCouponOffer(shop, id)).product_id ?? 0;
    const isSold =
      (await shop.db('bought_coupons').where({ offer_id: id }).first('order_id')) ??
      (await shop.db('order_lines').where({ product_id: productId }).first('id'));
    if (isSold) throw conflict('in_use', 'loyalty.errors.offerInUse');
    await shop.db('coupon_offers').where({ id }).delete();
  });
}

export async function loadClaimedIds({ db }: Shop, accountId = 0): Promise<Set<number>> {
  const claims = db('point_claims').where({ account_id: accountId });
  return new Set(await claims.pluck('item_id'));
}

/** Those that can be bought or claimed now. */
export async function listCouponOffers(
  shop: Shop,
  viewer: Viewer,
  accountId: number | undefined,
): Promise<CouponOffer[]> {
  const rows = (await listAllCouponOffers(shop)).filter((row) => row.active && row.obtain_mode);
  const productIds = rows.map((row) => row.product_id).filter(isPresent);
  const onSale = (await loadVisibleOffers(shop, viewer, productIds)).filter((p) => p.isPurchasable);
  const products = indexBy(onSale, (product) => product.id);
  const describe = await benefitDescriber(shop, viewer);
  const claimed = await loadClaimedIds(shop, accountId);
  return rows
    .map((row) => ({
      row,
      benefit: describe(row),
      product: products.get(row.product_id ?? 0) ?? null,
      isTaken: row.obtain_mode !== 'purchase' && claimed.has(offerItemId(row.id)),
    }))
    .filter(({ row, product }) => row.obtain_mode !== 'purchase' || product)
    .filter(({ benefit }) => canBeGiven(benefit));
}
