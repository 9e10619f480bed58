import type { ReactElement } from 'react';
import { COMMISSION_MODE } from '../../../src/common/sellers';
import type { CommissionType } from '../../../src/shop/sellers';
import { DecimalField } from '../../../src/ui/DecimalField';
import { CheckboxField, SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { describeRate } from '../../sellers/commission-terms';
import {
  Panel,
  RecordForm,
  RecordList,
  type RecordListProps,
  type RecordProps,
  useActiveColumn,
  useNameColumn,
} from '../core';

const LIMITS = ['trigger', 'min', 'max', 'cap'];

export function CommissionList(props: RecordListProps<CommissionType>): ReactElement {
  const locale = useLocale();
  const text = (key: string): string => locale.t(`admin-sellers.commissions.${key}`);
  return (
    <RecordList
      {...props}
      icon="coins"
      back="/admin/sellers"
      columns={[
        useNameColumn(props.path),
        { title: text('rate'), cell: (type) => describeRate(locale, type) },
        { title: text('scope'), cell: (type) => text(type.optional ? 'chosen' : 'always') },
        useActiveColumn(),
      ]}
    />
  );
}

export function CommissionForm(props: RecordProps): ReactElement {
  const { t } = useLocale();
  const text = (key: string): string => t(`admin-sellers.commissions.${key}`);
  const modes = Object.entries(COMMISSION_MODE).map(([name, value]) => ({
    value,
    label: text(name),
  }));
  return (
    <RecordForm {...props}>
      <Panel title={text('rate')} hint={text('hint')}>
        <TextField name="name" label={t('admin.record.name')} />
        <div className="fields">
          <SelectField name="mode" label={text('mode')} options={modes} />
          <DecimalField name="value" label={text('value')} />
        </div>
        <CheckboxField name="optional" label={text('optional')} />
        <CheckboxField name="active" label={text('active')} />
      </Panel>
      <Panel title={text('limits')} hint={text('limitsHint')}>
        <div className="fields">
          {LIMITS.map((name) => (
            <DecimalField key={name} name={name} label={text(name)} />
          ))}
        </div>
      </Panel>
    </RecordForm>
  );
}
