import type { ReactElement } from 'react';
import { formatDate } from '../../src/common/dates';
import type { Paged } from '../../src/common/lists';
import { withQuery } from '../../src/common/paths';
import type { Earnings, Payout } from '../../src/shop/sellers';
import { LinkButton } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { Facts } from '../../src/ui/Facts';
import { PagedList } from '../../src/ui/PagedList';
import { Pager } from '../../src/ui/Pager';
import { type Column, Table } from '../../src/ui/Table';
import { useLocale } from '../../src/ui/locale';

const PAGE_SIZES = [10, 20, 50] as const;

export function Balance({ earnings }: { earnings: Earnings }): ReactElement {
  const { t, money } = useLocale();
  const facts = (['earned', 'waiting', 'paid', 'available'] as const).map((name) => ({
    label: t(`sellers.balance.${name}`),
    value: money(earnings[name], 'EUR'),
    isTotal: name === 'available',
  }));
  return <Facts facts={facts} />;
}

export interface PayoutsTableProps {
  /** Of the page, without the language prefix. It is paged by `page` and `limit`. */
  path: string;
  payouts: Paged<Payout>;
  paging: { page: number; limit: number };
}

export function PayoutsTable({ path, payouts, paging }: PayoutsTableProps): ReactElement {
  const { t, href, money } = useLocale();
  if (payouts.total === 0) return <EmptyState icon="wallet" title={t('sellers.payouts.empty')} />;
  const hrefOf = (page: number, limit = paging.limit): string =>
    `${href(withQuery(path, { page, limit }))}#vyplaty`;
  const columns: Column<Payout>[] = [
    { title: t('sellers.payouts.paidAt'), cell: (row) => formatDate(row.paidAt) },
    {
      title: t('sellers.payouts.amount'),
      cell: (row) => money(row.amount, 'EUR'),
      isNumeric: true,
    },
    { title: t('sellers.payouts.note'), cell: (row) => row.note },
  ];
  return (
    <PagedList id="vyplaty">
      <Table caption={t('sellers.payouts.title')} columns={columns} rows={payouts.items} />
      {payouts.total > PAGE_SIZES[0] && (
        <div className="row between">
          <p className="row">
            <span className="muted">{t('sellers.payouts.rows')}</span>
            {PAGE_SIZES.map((size) => (
              <LinkButton
                key={size}
                size="small"
                data-page-size=""
                look={size === paging.limit ? 'secondary' : 'quiet'}
                aria-current={size === paging.limit || undefined}
                href={hrefOf(1, size)}
              >
                {size}
              </LinkButton>
            ))}
          </p>
          <Pager
            page={paging.page}
            pageCount={Math.ceil(payouts.total / paging.limit)}
            hrefOf={hrefOf}
          />
        </div>
      )}
    </PagedList>
  );
}
