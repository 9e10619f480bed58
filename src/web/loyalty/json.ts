import { toIsoTime, toIsoTimeOrNull } from '../../common/dates';
import { MEDIUM_WIDTH, imagePath } from '../../common/images';
import { offerItemId } from '../../common/loyalty';
import { toMajor } from '../../common/money';
import type { Translate } from '../../common/phrases';
import type { Benefit, Coupon, CouponOffer, OfferedItem, PointEntry } from '../../shop/loyalty';
import type {
  VoucherOfferJson,
  VoucherJson,
  BenefitJson,
  PointItemJson,
  PointEntryJson,
} from './answers';

function entryName(t: Translate, { kind, name }: PointEntry): string {
  if (kind === 'purchase') return t('loyalty.history.order', { number: name });
  return name || t(`loyalty.history.reason.${kind}`);
}

export function entryJson(t: Translate, entry: PointEntry): PointEntryJson {
  return {
    id: entry.id,
    created_at: toIsoTime(entry.created_at),
    value: entry.value,
    item_type: entry.kind,
    item_id: entry.item_id,
    item: { name: entryName(t, entry) },
    expiration: entry.last_day,
  };
}

export function itemJson(item: OfferedItem): PointItemJson {
  return {
    id: item.id,
    name: item.name,
    disabled: item.isTaken,
    type: item.kind,
    price: item.price,
    points: item.points,
    image: item.picture && imagePath(item.picture.file, MEDIUM_WIDTH),
  };
}

function benefitJson({ type, title, value, minimum, gift }: Benefit): BenefitJson {
  return {
    name: title,
    type,
    // Hundredths of a percent are divided as cents are.
    value: toMajor(value),
    amount_from: toMajor(minimum),
    gift_item: gift && { value: gift.name, image: gift.picture?.file ?? null },
  };
}

export function couponJson({ voucher, benefit, state }: Coupon): VoucherJson {
  return {
    id: voucher.id,
    code: voucher.code,
    ...benefitJson(benefit),
    date_to: voucher.date_to,
    expired_at: voucher.expired_at,
    activated_at: toIsoTimeOrNull(voucher.activated_at),
    state,
  };
}

export function couponOfferJson({ row, benefit, product, isTaken }: CouponOffer): VoucherOfferJson {
  return {
    ...benefitJson(benefit),
    obtain_mode: row.obtain_mode ?? 'free',
    points: row.points_price,
    point_item_id: product ? null : offerItemId(row.id),
    product_id: row.product_id,
    price: product && toMajor(product.price.amount),
    activation_days: row.activation_days,
    valid_days: row.valid_days,
    disabled: isTaken,
  };
}
