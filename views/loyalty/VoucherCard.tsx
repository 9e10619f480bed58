import type { ReactElement } from 'react';
import { formatDate } from '../../src/common/dates';
import { LOYALTY_PATHS, couponAnchor, offerItemId } from '../../src/common/loyalty';
import type { Benefit, Coupon, CouponOffer } from '../../src/shop/loyalty';
import { Badge } from '../../src/ui/Badge';
import { Button } from '../../src/ui/Button';
import { PostForm } from '../../src/ui/Form';
import { type Locale, useLocale } from '../../src/ui/locale';
import { AddToCartForm } from '../cart/AddToCartForm';
import { ClaimButton } from './ClaimButton';
import { CopyText } from './CopyText';
import { RewardCard } from './RewardCard';

const ICONS = { 1: 'ticket', 2: 'tag', 3: 'truck', 5: 'gift' } as const;

function conditionOf({ t, money }: Locale, { minimum }: Benefit): string {
  if (minimum === 0) return t('loyalty.coupons.anyPurchase');
  return t('loyalty.coupons.minimum', { amount: money(minimum) });
}

function CouponAction({ voucher, state }: Coupon): ReactElement {
  const { t, href } = useLocale();
  const { id, code, date_to: lastDay } = voucher;
  if (state === 'waiting') {
    return (
      <PostForm action={href(`${LOYALTY_PATHS.coupons}/${id}/aktivovat`)}>
        <Button look="primary">{t('loyalty.coupons.activate')}</Button>
      </PostForm>
    );
  }
  if (state === 'active') {
    return (
      <div className="stack tight">
        <CopyText text={code} label={t('loyalty.copy.code')} />
        <Button type="button" size="small" disabled>
          {lastDay
            ? t('loyalty.coupons.activeUntil', { date: formatDate(lastDay) })
            : t('loyalty.coupons.active')}
        </Button>
      </div>
    );
  }
  const endedOn = voucher.activated_at === null ? (voucher.expired_at ?? lastDay) : lastDay;
  return (
    <p>
      <Badge>{t(`loyalty.coupons.${state}`, { date: endedOn ? formatDate(endedOn) : '' })}</Badge>
    </p>
  );
}

export function VoucherCard({ coupon }: { coupon: Coupon }): ReactElement {
  const locale = useLocale();
  const { voucher, benefit, state } = coupon;
  const { expired_at: deadline, valid_days: days } = voucher;
  const isWaiting = state === 'waiting';
  const notes = [
    conditionOf(locale, benefit),
    isWaiting && days !== null && locale.t('loyalty.coupons.validAfter', { count: days }),
    isWaiting && deadline && locale.t('loyalty.coupons.expires', { date: formatDate(deadline) }),
  ];
  return (
    <RewardCard
      id={couponAnchor(voucher.id)}
      title={benefit.title}
      picture={benefit.gift?.picture}
      icon={ICONS[benefit.type]}
      notes={notes}
      isSpent={!isWaiting && state !== 'active'}
    >
      <CouponAction {...coupon} />
    </RewardCard>
  );
}

export function CouponOfferCard(props: { offer: CouponOffer; balance: number }): ReactElement {
  const locale = useLocale();
  const { t, money } = locale;
  const { row, benefit, product } = props.offer;
  const price = row.points_price ?? 0;
  const missing = !product && price > 0 ? price - props.balance : 0;
  const validity = row.activation_days ? 'loyalty.coupons.validAfter' : 'loyalty.coupons.validFor';
  const notes = [
    conditionOf(locale, benefit),
    row.activation_days !== null && t('loyalty.coupons.activateIn', { count: row.activation_days }),
    row.valid_days !== null && t(validity, { count: row.valid_days }),
    missing > 0 && t('loyalty.items.missing', { count: missing }),
  ];
  return (
    <RewardCard
      title={benefit.title}
      picture={benefit.gift?.picture}
      icon={ICONS[benefit.type]}
      notes={notes}
    >
      {product ? (
        <AddToCartForm>
          <input type="hidden" name="id" value={product.id} />
          <input type="hidden" name="quantity" value={1} />
          <Button look="primary" icon="shopping-bag">
            {t('loyalty.coupons.buy', { price: money(product.price.amount) })}
          </Button>
        </AddToCartForm>
      ) : (
        <ClaimButton
          item={{ id: offerItemId(row.id), kind: 'voucher', name: benefit.title, price }}
          look={missing > 0 ? 'secondary' : 'primary'}
        />
      )}
    </RewardCard>
  );
}
