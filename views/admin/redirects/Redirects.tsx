import type { ReactElement } from 'react';
import { formatDate } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { ShownRedirect } from '../../../src/shop/redirects';
import { Button, LinkButton } from '../../../src/ui/Button';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, AdminList, EditForm, KeptField, NewButton, PageHead } from '../core';
import { MOVE_CHECK_PATH, REDIRECTS_PATH as PATH } from './paths';

export function RedirectList(props: {
  query: ListQuery;
  list: Paged<ShownRedirect>;
}): ReactElement {
  const { t, href } = useLocale();
  const title = t('admin.nav.redirects');
  return (
    <>
      <PageHead title={title}>
        <LinkButton icon="triangle-alert" href={href(`${PATH}/missing`)}>
          {t('admin-redirects.missing.title')}
        </LinkButton>
        <LinkButton icon="circle-check" href={href(MOVE_CHECK_PATH)}>
          {t('admin-move-check.title')}
        </LinkButton>
        <LinkButton icon="upload" href={href(`${PATH}/upload`)}>
          {t('admin-redirects.upload.title')}
        </LinkButton>
        <NewButton path={`${PATH}/new`}>{t('admin-redirects.new')}</NewButton>
      </PageHead>
      <AdminList
        {...props}
        path={PATH}
        caption={title}
        searchHint={t('admin-redirects.search')}
        empty={{
          icon: 'link',
          title: t('admin-redirects.empty'),
          text: t('admin-redirects.about'),
        }}
        bulk={{
          action: `${PATH}/delete`,
          idOf: (row) => row.id,
          nameOf: (row) => row.source,
          controls: <Button size="small">{t('admin.delete')}</Button>,
        }}
        columns={[
          {
            title: t('admin-redirects.source'),
            sort: 'source',
            cell: (row) => (
              <a className="redirect-address" href={href(`${PATH}/${row.id}`)}>
                {row.source}
              </a>
            ),
          },
          {
            title: t('admin-redirects.target'),
            cell: (row) => (
              <a className="redirect-address" href={row.target}>
                {row.target}
              </a>
            ),
          },
          {
            title: t('admin-redirects.added'),
            sort: 'date',
            cell: (row) => formatDate(row.created_at),
          },
        ]}
      />
    </>
  );
}

export function RedirectForm(props: {
  id?: number;
  title: string;
  state: FormState;
}): ReactElement {
  const { id, title, state } = props;
  const { t } = useLocale();
  return (
    <div className="stack record">
      <PageHead title={title} back={PATH}>
        {id !== undefined && (
          <ActionButton
            action={`${PATH}/delete`}
            fields={{ ids: id }}
            look="danger"
            icon="trash-2"
            confirm={t('admin.confirmDelete')}
          >
            {t('admin.delete')}
          </ActionButton>
        )}
      </PageHead>
      <EditForm action={`${PATH}/${id ?? 'new'}`} state={state}>
        <div className="card stack">
          <TextField
            name="source"
            label={t('admin-redirects.source')}
            hint={t('admin-redirects.sourceHint')}
          />
          <TextField
            name="target"
            label={t('admin-redirects.target')}
            hint={t('admin-redirects.targetHint')}
          />
          <KeptField name="from_report" />
        </div>
      </EditForm>
    </div>
  );
}
