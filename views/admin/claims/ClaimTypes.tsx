import type { ReactElement } from 'react';
import type { ClaimType } from '../../../src/shop/claims';
import { CheckboxField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  InEachLanguage,
  Panel,
  RecordForm,
  RecordList,
  type RecordListProps,
  type RecordProps,
  translatedField,
  useActiveColumn,
  useNameColumn,
} from '../core';

export function ClaimTypeList(props: RecordListProps<ClaimType>): ReactElement {
  const { t } = useLocale();
  return (
    <RecordList
      {...props}
      icon="list"
      back="/admin/claims"
      columns={[
        useNameColumn(props.path),
        { title: t('admin-claims.types.description'), cell: (type) => type.description },
        useActiveColumn(),
      ]}
    />
  );
}

export function ClaimTypeForm(props: RecordProps): ReactElement {
  const { t } = useLocale();
  return (
    <RecordForm {...props}>
      <Panel title={t('admin-claims.types.texts')} hint={t('admin-claims.types.hint')}>
        <InEachLanguage>
          {(language) =>
            ['name', 'description', 'success', 'fail'].map((name) => (
              <TextField
                key={name}
                {...translatedField(name, t(`admin-claims.types.${name}`), language)}
              />
            ))
          }
        </InEachLanguage>
        <CheckboxField name="active" label={t('admin-claims.types.active')} />
      </Panel>
    </RecordForm>
  );
}
