import type { ReactElement } from 'react';
import type { Earnings, InfluencerVoucher } from '../../src/shop/sellers';
import { EmptyState } from '../../src/ui/EmptyState';
import { type Column, Table } from '../../src/ui/Table';
import { useLocale } from '../../src/ui/locale';
import { Balance, PayoutsTable, type PayoutsTableProps } from '../sellers/Payouts';

export interface InfluencerProps extends PayoutsTableProps {
  vouchers: InfluencerVoucher[];
  earnings: Earnings;
}

export function VoucherFigures({
  vouchers,
  extraColumns = [],
}: {
  vouchers: InfluencerVoucher[];
  extraColumns?: Column<InfluencerVoucher>[];
}): ReactElement {
  const { t, money, language } = useLocale();
  if (vouchers.length === 0)
    return <EmptyState icon="ticket" title={t('community.influencer.empty')} />;
  const rateOf = ({ rate }: InfluencerVoucher): string =>
    rate === null
      ? t('community.influencer.ended')
      : `${(rate / 100).toLocaleString(language)}\u00a0%`;
  const columns: Column<InfluencerVoucher>[] = [
    { title: t('community.influencer.code'), cell: (row) => <strong>{row.code}</strong> },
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
      <p className="muted">{t('community.influencer.about')}</p>
      <VoucherFigures vouchers={vouchers} />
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
