import type { ReactElement } from 'react';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { OmissionReason, OmittedProduct } from '../../../src/shop/feeds';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, PageHead } from '../core';
import { FEEDS_PATH, omissionsPath } from './paths';

interface OmissionsProps {
  name: string;
  title: string;
  query: ListQuery;
  list: Paged<OmittedProduct>;
  reasons: readonly OmissionReason[];
  isOfPictures: boolean;
}

export function OmissionsPage(props: OmissionsProps): ReactElement {
  const { name, title, query, list, reasons, isOfPictures } = props;
  const { t, href } = useLocale();
  const options = [
    { value: '', label: t('admin-feeds.allReasons') },
    ...reasons.map((value) => ({ value, label: t(`admin-feeds.reasons.${value}`) })),
  ];
  return (
    <>
      <PageHead title={title} back={FEEDS_PATH} />
      <p className="muted">
        {t(isOfPictures ? 'admin-feeds.small.hint' : 'admin-feeds.omittedHint')}
      </p>
      <AdminList
        query={query}
        list={list}
        path={omissionsPath(name)}
        caption={title}
        searchHint={t('admin-feeds.searchProducts')}
        selects={[{ name: 'reason', label: t('admin-feeds.reason'), options }]}
        empty={{
          icon: 'circle-check',
          title: t(isOfPictures ? 'admin-feeds.small.none' : 'admin-feeds.noneOmitted'),
        }}
        columns={[
          {
            title: t('admin-feeds.product'),
            cell: (row) => <a href={href(`/admin/products/${row.product_id}`)}>{row.name}</a>,
          },
          { title: t('admin-feeds.code'), cell: (row) => row.code },
          { title: t('admin-feeds.reason'), cell: (row) => t(`admin-feeds.reasons.${row.reason}`) },
        ]}
      />
    </>
  );
}
