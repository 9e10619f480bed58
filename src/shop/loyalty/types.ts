import type { Day, Instant } from '../../common/dates';
import type { Picture } from '../../common/images';
import type { PointEntryKind } from '../../common/loyalty';
import type { Minor } from '../../common/money';
import type { Offer } from '../catalog';
import type { ObtainMode } from '../guides';
import type { OrderLine } from '../orders';
import type { Gift, Names, Voucher, VoucherType } from '../promotions';

export interface PointEntry {
  id: number;
  account_id: number;
  value: number;
  kind: PointEntryKind;
  source: string;
  /** The order or the point item. */
  item_id: number | null;
  /** An order's number, an item's name at the time, or the staff's note. */
  name: string;
  /** In a credit: the last day on which it can be spent. */
  last_day: Day | null;
  staff_id: number | null;
  created_at: Instant;
}

export type PointCause = Pick<PointEntry, 'kind'> &
  Partial<Pick<PointEntry, 'source' | 'item_id' | 'name' | 'staff_id'>>;

export interface PointLot {
  id: number;
  source: string;
  remaining: number;
  last_day: Day;
}

export interface PointStanding {
  balance: number;
  nextExpiry: { points: number; lastDay: Day } | null;
}

export interface KeptLine {
  line: OrderLine;
  /** The pieces that no refund has taken back. */
  kept: number;
}

export type PointItemKind = 'guide' | 'attachment' | 'voucher' | 'points';

export interface PointItemRow {
  id: number;
  kind: PointItemKind;
  active: boolean;
  /** Shown among the benefits; otherwise it is only offered where the shop places it. */
  listed: boolean;
  price: number;
  /** What an item of the kind `points` grants. */
  points: number;
  guide_id: number | null;
  attachment_id: number | null;
  offer_id: number | null;
}

export interface WholePointItem extends PointItemRow {
  names: Names;
}

export type PointItemDraft = Partial<PointItemRow> & Pick<WholePointItem, 'kind' | 'names'>;

/** An item that can be claimed now. */
export interface PointItem {
  id: number;
  kind: PointItemKind;
  name: string;
  picture: Picture | null;
  price: number;
  points: number;
  /** In a coupon: the least subtotal, in the viewer's currency. */
  minimum?: Minor;
  /** The guide, attachment or coupon offer; for points, the item itself. */
  targetId: number;
  listed: boolean;
}

export interface OfferedItem extends PointItem {
  /** The account has claimed it, or already has what it opens. */
  isTaken: boolean;
}

export interface Claim {
  item: PointItem;
  /** The guide, the attachment or the new voucher; for points, the item. */
  obtainedId: number;
  balance: number;
}

export type VoucherTerms = Pick<Voucher, 'type' | 'value' | 'amount_from' | 'gift_id'>;

export interface CouponOfferRow extends VoucherTerms {
  id: number;
  active: boolean;
  obtain_mode: ObtainMode | null;
  points_price: number | null;
  product_id: number | null;
  /** Days in which the holder must activate it. Null: it is active at once. */
  activation_days: number | null;
  /** Days for which it works once active. Null: without end. */
  valid_days: number | null;
  created_at: Instant;
}

export type CouponOfferDraft = Partial<Omit<CouponOfferRow, 'created_at'>> &
  Pick<CouponOfferRow, 'type'>;

/** What a coupon gives, in the viewer's language and currency. */
export interface Benefit {
  type: VoucherType;
  title: string;
  /** Minor units, or hundredths of a percent. */
  value: number;
  minimum: Minor;
  gift: Gift | null;
}

export type CouponState = 'active' | 'waiting' | 'used' | 'expired' | 'withdrawn';

export interface Coupon {
  voucher: Voucher;
  benefit: Benefit;
  state: CouponState;
}

export interface CouponOffer {
  row: CouponOfferRow;
  benefit: Benefit;
  /** In the mode `purchase`. */
  product: Offer | null;
  isTaken: boolean;
}

/** Pieces of the order line with this id. */
export interface SpentPieces {
  id: number;
  name: string;
  quantity: number;
}
