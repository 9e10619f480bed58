import type { ReactElement } from 'react';
import { formatDate } from '../../../src/common/dates';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { SuggestedPage } from '../../../src/shop/redirects';
import { Button } from '../../../src/ui/Button';
import { PostForm } from '../../../src/ui/Form';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, PageHead } from '../core';
import { REDIRECTS_PATH as PATH } from './paths';

function TargetForm({ page }: { page: SuggestedPage }): ReactElement {
  const { t, href } = useLocale();
  return (
    <PostForm action={href(`${PATH}/new`)} className="row one-line">
      <input type="hidden" name="source" value={page.address} />
      <input type="hidden" name="from_report" value="1" />
      <input
        name="target"
        required
        defaultValue={page.suggestion}
        aria-label={`${t('admin-redirects.target')}: ${page.address}`}
      />
      <Button icon="check" label={t('admin-redirects.missing.redirect')} />
    </PostForm>
  );
}

export function MissingPages(props: {
  query: ListQuery;
  list: Paged<SuggestedPage>;
}): ReactElement {
  const { t } = useLocale();
  const title = t('admin-redirects.missing.title');
  return (
    <>
      <PageHead title={title} back={PATH} />
      <p className="muted">{t('admin-redirects.missing.about')}</p>
      <AdminList
        {...props}
        path={`${PATH}/missing`}
        caption={title}
        searchHint={t('admin-redirects.search')}
        empty={{ icon: 'circle-check', title: t('admin-redirects.missing.empty') }}
        bulk={{
          action: `${PATH}/missing/dismiss`,
          idOf: (row) => row.id,
          nameOf: (row) => row.address,
          controls: <Button size="small">{t('admin-redirects.missing.dismiss')}</Button>,
        }}
        columns={[
          {
            title: t('admin-redirects.source'),
            sort: 'address',
            cell: (row) => <span className="redirect-address">{row.address}</span>,
          },
          {
            title: t('admin-redirects.missing.times'),
            sort: 'times',
            isNumeric: true,
            cell: (row) => row.times,
          },
          {
            title: t('admin-redirects.missing.last'),
            sort: 'date',
            cell: (row) => formatDate(row.last_at),
          },
          { title: t('admin-redirects.target'), cell: (row) => <TargetForm page={row} /> },
        ]}
      />
    </>
  );
}
