import type { ReactElement } from 'react';
import { VAT_CLASSES } from '../../../src/common/vat';
import type { ServiceRow } from '../../../src/shop/promotions';
import { DecimalField } from '../../../src/ui/DecimalField';
import { SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  ActiveField,
  Panel,
  RecordForm,
  RecordList,
  type RecordListProps,
  type RecordProps,
  useActiveColumn,
  useNameColumn,
} from '../core';
import { NamesPanel } from './form-parts';

export function ServiceList(props: RecordListProps<ServiceRow & { name: string }>): ReactElement {
  const { t, money } = useLocale();
  return (
    <RecordList
      {...props}
      icon="sparkles"
      columns={[
        useNameColumn(props.path),
        {
          title: t('admin-promotions.services.group'),
          sort: 'group',
          cell: (row) => row.group_key,
        },
        {
          title: t('admin-promotions.services.price'),
          sort: 'price',
          isNumeric: true,
          cell: (row) => money(row.price, 'EUR'),
        },
        useActiveColumn(),
      ]}
    />
  );
}

export function ServiceForm(props: RecordProps & { groups: string[] }): ReactElement {
  const { t } = useLocale();
  const classes = VAT_CLASSES.map((value) => ({
    value,
    label: t(`admin-promotions.vat.${value}`),
  }));
  return (
    <RecordForm {...props}>
      <NamesPanel />
      <Panel title={t('admin-promotions.conditions')}>
        <div className="fields">
          <DecimalField name="price" label={`${t('admin-promotions.services.price')} (€)`} />
          <DecimalField
            name="price_czk"
            label={`${t('admin-promotions.services.price')} (Kč)`}
            hint={t('admin-promotions.services.crownsHint')}
          />
          <SelectField name="vat_class" label={t('admin-promotions.vat.title')} options={classes} />
          <TextField
            name="group_key"
            list="groups"
            label={t('admin-promotions.services.group')}
            hint={t('admin-promotions.services.groupHint')}
          />
          <TextField
            name="position"
            inputMode="numeric"
            label={t('admin-promotions.services.position')}
          />
        </div>
        <datalist id="groups">
          {props.groups.map((group) => (
            <option key={group} value={group} />
          ))}
        </datalist>
        <ActiveField />
      </Panel>
    </RecordForm>
  );
}
