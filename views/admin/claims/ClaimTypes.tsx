import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import { inLanguage } from '../../../src/common/translated-fields';
import type { ClaimType } from '../../../src/shop/claims';
import { Badge } from '../../../src/ui/Badge';
import { type Column, Table } from '../../../src/ui/Table';
import { CheckboxField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { EditForm, InEachLanguage, NewButton, PageHead, Panel } from '../core';

export const TYPES_PATH = '/admin/claims/types';

export function ClaimTypeList({ types }: { types: ClaimType[] }): ReactElement {
  const { t, href } = useLocale();
  const title = t('admin-claims.types.title');
  const columns: Column<ClaimType>[] = [
    {
      title: t('admin-claims.types.name'),
      cell: ({ id, name }) => <a href={href(`${TYPES_PATH}/${id}`)}>{name}</a>,
    },
    { title: t('admin-claims.types.description'), cell: (type) => type.description },
    {
      title: t('admin-claims.state'),
      cell: ({ active }) => (
        <Badge tone={active ? 'success' : 'neutral'}>
          {t(active ? 'admin-claims.types.active' : 'admin-claims.types.off')}
        </Badge>
      ),
    },
  ];
  return (
    <>
      <PageHead title={title} back="/admin/claims">
        <NewButton path={`${TYPES_PATH}/new`}>{t('admin-claims.types.new')}</NewButton>
      </PageHead>
      <div className="card list-card">
        <Table caption={title} columns={columns} rows={types} />
      </div>
    </>
  );
}

export function ClaimTypeForm({ id, state }: { id?: number; state: FormState }): ReactElement {
  const { t } = useLocale();
  return (
    <>
      <PageHead title={t('admin-claims.types.one')} back={TYPES_PATH} />
      <EditForm action={`${TYPES_PATH}/${id ?? 'new'}`} state={state}>
        <Panel title={t('admin-claims.types.texts')} hint={t('admin-claims.types.hint')}>
          <InEachLanguage>
            {(language) =>
              ['name', 'description', 'success', 'fail'].map((name) => (
                <TextField
                  key={name}
                  name={inLanguage(name, language)}
                  label={t(`admin-claims.types.${name}`)}
                />
              ))
            }
          </InEachLanguage>
          <CheckboxField name="active" label={t('admin-claims.types.active')} />
        </Panel>
      </EditForm>
    </>
  );
}
