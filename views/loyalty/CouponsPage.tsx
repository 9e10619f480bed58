import type { ReactElement } from 'react';
import HistoryDialog from '../../islands/loyalty/HistoryDialog.island';
import Rewards from '../../islands/loyalty/Rewards.island';
import { HISTORY_FIELDS, LOYALTY_PATHS } from '../../src/common/loyalty';
import { withQuery } from '../../src/common/paths';
import type { Coupon, CouponOffer, CouponState } from '../../src/shop/loyalty';
import { EmptyState } from '../../src/ui/EmptyState';
import { PagedList } from '../../src/ui/PagedList';
import { Pager } from '../../src/ui/Pager';
import { useLocale } from '../../src/ui/locale';
import { CouponOfferCard, VoucherCard } from './VoucherCard';

interface CouponsPageProps {
  coupons: Coupon[];
  page: number;
  pageCount: number;
  offers: CouponOffer[];
  balance: number;
}

const ORDER: CouponState[] = ['active', 'waiting', 'used', 'expired', 'withdrawn'];

function OwnCoupons({ coupons, page, pageCount }: CouponsPageProps): ReactElement {
  const { t, href } = useLocale();
  if (coupons.length === 0) return <EmptyState icon="ticket" title={t('loyalty.coupons.empty')} />;
  const sorted = [...coupons].sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));
  const hrefOf = (number: number): string =>
    href(withQuery(LOYALTY_PATHS.coupons, { [HISTORY_FIELDS.page]: number }));
  return (
    <PagedList id="kupony">
      <p className="muted">{t('loyalty.coupons.howTo')}</p>
      <Rewards>
        <ul className="grid bare-list">
          {sorted.map((coupon) => (
            <VoucherCard key={coupon.voucher.id} coupon={coupon} />
          ))}
        </ul>
      </Rewards>
      <Pager page={page} pageCount={pageCount} hrefOf={hrefOf} />
    </PagedList>
  );
}

function Offers({ offers, balance }: CouponsPageProps): ReactElement {
  const { t } = useLocale();
  return (
    <section className="stack" id="ponuka">
      <h2>{t('loyalty.coupons.offers')}</h2>
      <div className="row between">
        <p>{t('loyalty.points.youHave', { count: balance })}</p>
        <HistoryDialog />
      </div>
      <Rewards>
        <ul className="grid bare-list">
          {offers.map((offer) => (
            <CouponOfferCard key={offer.row.id} offer={offer} balance={balance} />
          ))}
        </ul>
      </Rewards>
    </section>
  );
}

export function CouponsPage(props: CouponsPageProps): ReactElement {
  const { t } = useLocale();
  return (
    <div className="stack loose">
      <section className="stack">
        <h2>{t('loyalty.coupons.mine')}</h2>
        <OwnCoupons {...props} />
      </section>
      {props.offers.length > 0 && <Offers {...props} />}
    </div>
  );
}
