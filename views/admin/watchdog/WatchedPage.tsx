import type { ReactElement } from 'react';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { WatchedProduct } from '../../../src/shop/watchdog';
import { useLocale } from '../../../src/ui/locale';
import { ListPage } from '../core/ListPage';

export function WatchedPage(props: {
  query: ListQuery;
  list: Paged<WatchedProduct>;
}): ReactElement {
  const { t, href } = useLocale();
  return (
    <ListPage
      {...props}
      path="/admin/watchdogs"
      caption={t('admin.nav.watchdogs')}
      searchHint={t('admin-watchdog.search')}
      empty={{ icon: 'bell', title: t('admin-watchdog.empty') }}
      columns={[
        {
          title: t('admin-watchdog.product'),
          sort: 'name',
          cell: (row) => <a href={href(`/admin/products/${row.id}`)}>{row.name}</a>,
        },
        { title: t('admin-watchdog.code'), cell: (row) => row.code },
        {
          title: t('admin-watchdog.forStock'),
          sort: 'stock',
          isNumeric: true,
          cell: (row) => row.for_stock,
        },
        {
          title: t('admin-watchdog.forPrice'),
          sort: 'price',
          isNumeric: true,
          cell: (row) => row.for_price,
        },
      ]}
    />
  );
}
