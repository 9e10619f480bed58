import type { ReactElement } from 'react';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { ListedSeller, Seller } from '../../../src/shop/sellers';
import { Badge } from '../../../src/ui/Badge';
import { LinkButton } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, type ListColumn, PageHead } from '../core';

export function SellerBadge({ seller }: { seller: Seller }): ReactElement {
  const { t } = useLocale();
  if (seller.activated_at) return <Badge tone="success">{t('sellers.state.approved')}</Badge>;
  if (seller.rejection) return <Badge>{t('admin-sellers.rejected')}</Badge>;
  return <Badge tone="warning">{t('sellers.state.pending')}</Badge>;
}

interface SellerListProps {
  query: ListQuery;
  list: Paged<ListedSeller>;
  waiting: number;
}

export function SellerListPage({ query, list, waiting }: SellerListProps): ReactElement {
  const { t, href, money } = useLocale();
  const columns: ListColumn<ListedSeller>[] = [
    {
      title: t('sellers.name'),
      sort: 'name',
      cell: ({ id, name }) => (
        <a href={href(`/admin/sellers/${id}`)}>{name || t('admin-sellers.unnamed')}</a>
      ),
    },
    { title: t('admin-sellers.account'), cell: (row) => row.email },
    { title: t('sellers.state.title'), cell: (row) => <SellerBadge seller={row} /> },
    {
      title: t('admin-sellers.pendingProducts'),
      cell: (row) => row.pendingProducts,
      isNumeric: true,
    },
    {
      title: t('sellers.balance.available'),
      cell: (row) => money(row.available, 'EUR'),
      isNumeric: true,
    },
  ];
  const options = [
    { value: '', label: t('admin-sellers.all') },
    { value: 'waiting', label: t('sellers.state.pending'), count: waiting },
  ];
  return (
    <>
      <PageHead title={t('admin-sellers.title')}>
        <LinkButton icon="coins" href={href('/admin/sellers/commissions')}>
          {t('admin-sellers.commissions.title')}
        </LinkButton>
      </PageHead>
      <AdminList
        path="/admin/sellers"
        caption={t('admin-sellers.title')}
        query={query}
        list={list}
        columns={columns}
        searchHint={t('admin-sellers.search')}
        tabs={{ name: 'queue', label: t('sellers.state.title'), options }}
        empty={{
          icon: 'store',
          title: t('admin-sellers.empty'),
          text: t('admin-sellers.emptyHint'),
        }}
      />
    </>
  );
}
