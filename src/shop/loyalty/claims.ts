import { conflict, found, notFound } from '../../common/refusal';
import { insertRow } from '../../platform/database';
import type { Viewer } from '../catalog';
import { grantUnlock } from '../guides';
import { type Shop, transact } from '../shop';
import { findCouponOffer } from './coupon-offers';
import { issueCoupon } from './coupons';
import { listPointItems } from './items';
import { lockBalance, movePoints } from './ledger';
import type { Claim, OfferedItem, PointItem } from './types';

export interface ClaimRequest {
  accountId: number;
  itemId: number;
  /** The price that the customer agreed to, if they were shown one. */
  price?: number;
}

function checkClaim(item: OfferedItem, balance: number, agreedPrice = item.price): void {
  if (item.isTaken) {
    const reason = item.kind === 'points' ? 'noPoints' : 'taken';
    throw conflict('already_claimed', `loyalty.errors.${reason}`);
  }
  if (agreedPrice !== item.price) throw conflict('price_changed', 'loyalty.errors.priceChanged');
  if (item.price > 0 && item.price > balance) {
    const reason = item.kind === 'voucher' ? 'tooFewForCoupon' : 'tooFew';
    throw conflict('not_enough_points', `loyalty.errors.${reason}`);
  }
}

/** Returns the id of what the account now has. */
async function handOver(shop: Shop, accountId: number, item: PointItem): Promise<number> {
  const { kind, targetId } = item;
  const claimId = await insertRow(shop.db, 'point_claims', {
    account_id: accountId,
    item_id: item.id,
    created_at: shop.clock.now(),
  });
  if (kind === 'points') return item.id;
  if (kind === 'voucher') {
    return issueCoupon(shop, found(await findCouponOffer(shop, targetId)), accountId);
  }
  const target = kind === 'guide' ? { guideId: targetId } : { attachmentId: targetId };
  await grantUnlock(shop, accountId, target, item.price > 0 ? `points:${claimId}` : 'free');
  return targetId;
}

/** Once for each account. The lock on the balance makes simultaneous claims take turns. */
export function claimPointItem(shop: Shop, viewer: Viewer, request: ClaimRequest): Promise<Claim> {
  const { accountId, itemId } = request;
  return transact(shop, async (shop) => {
    const before = await lockBalance(shop, accountId);
    const item = (await listPointItems(shop, viewer, accountId)).find(({ id }) => id === itemId);
    if (!item) throw notFound('loyalty.errors.gone');
    checkClaim(item, before, request.price);

    const change = item.points - item.price;
    const cause = { kind: 'point_item', item_id: item.id, name: item.name } as const;
    const balance = change === 0 ? before : await movePoints(shop, accountId, change, cause);
    return { item, obtainedId: await handOver(shop, accountId, item), balance };
  });
}
