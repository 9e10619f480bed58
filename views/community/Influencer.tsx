import type { ReactElement } from 'react';
import Rewards from '../../islands/loyalty/Rewards.island';
import type { Earnings, InfluencerVoucher } from '../../src/shop/sellers';
import { EmptyState } from '../../src/ui/EmptyState';
import { type Column, Table } from '../../src/ui/Table';
import { useLocale } from '../../src/ui/locale';
import { CopyText } from '../loyalty/CopyText';
import { Balance, PayoutsTable, type PayoutsTableProps } from '../sellers/Payouts';

export interface InfluencerProps extends PayoutsTableProps {
  vouchers: InfluencerVoucher[];
  earnings: Earnings;
}

export function VoucherFigures({
  vouchers,
  extraColumns = [],
  codeCell = (row) => <strong>{row.code}</strong>,
}: {
  vouchers: InfluencerVoucher[];
  extraColumns?: Column<InfluencerVoucher>[];
  codeCell?: Column<InfluencerVoucher>['cell'];
}): ReactElement {
  const { t, money, language } = useLocale();
  if (vouchers.length === 0)
    return <EmptyState icon="ticket" title={t('community.influencer.empty')} />;
  const rateOf = ({ rate }: InfluencerVoucher): string =>
    rate === null
      ? t('community.influencer.ended')
      : `${(rate / 100).toLocaleString(language)}\u00a0%`;
  const columns: Column<InfluencerVoucher>[] = [
    { title: t('community.influencer.code'), cell: codeCell },
    { title: t('community.influencer.rate'), isNumeric: true, cell: rateOf },
    { title: t('community.influencer.uses'), isNumeric: true, cell: (row) => row.uses },
    {
      title: t('community.influencer.turnover'),
      isNumeric: true,
      cell: (row) => money(row.turnover, 'EUR'),
    },
    {
      title: t('community.influencer.commission'),
      isNumeric: true,
      cell: (row) => money(row.commission, 'EUR'),
    },
  ];
  return (
    <Table
      caption={t('layout.account.influencer')}
      columns={[...columns, ...extraColumns]}
      rows={vouchers}
    />
  );
}

export function InfluencerPage({ vouchers, earnings, ...payouts }: InfluencerProps): ReactElement {
  const { t } = useLocale();
  return (
    <div className="stack">
      <section className="card stack">
        <h2>{t('community.influencer.codes')}</h2>
        <Rewards>
          <VoucherFigures
            vouchers={vouchers}
            codeCell={({ code }) => (
              <CopyText text={code} label={`${t('loyalty.copy.code')}: ${code}`} />
            )}
          />
        </Rewards>
        <small className="muted">{t('community.influencer.about')}</small>
      </section>
      <section className="card stack">
        <h2>{t('community.influencer.balance')}</h2>
        <Balance earnings={earnings} />
      </section>
      <section className="card stack">
        <h2>{t('sellers.payouts.title')}</h2>
        <PayoutsTable {...payouts} />
      </section>
    </div>
  );
}
