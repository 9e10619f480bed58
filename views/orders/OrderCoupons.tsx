import type { ReactElement } from 'react';
import Rewards from '../../islands/loyalty/Rewards.island';
import type { Coupon } from '../../src/shop/loyalty';
import { useLocale } from '../../src/ui/locale';
import { VoucherCard } from '../loyalty/VoucherCard';

export function OrderCoupons({ coupons }: { coupons: Coupon[] }): ReactElement {
  const { t } = useLocale();
  return (
    <section className="stack">
      <h2>{t('orders.coupons')}</h2>
      <p className="muted">
        {t('loyalty.mail.intro')} {t('loyalty.mail.bearer')}
      </p>
      <Rewards>
        <ul className="grid bare-list">
          {coupons.map((coupon) => (
            <VoucherCard key={coupon.voucher.id} coupon={coupon} />
          ))}
        </ul>
      </Rewards>
    </section>
  );
}
