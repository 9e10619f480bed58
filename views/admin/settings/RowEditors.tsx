import type { ReactElement } from 'react';
import type { FormValues } from '../../../src/common/forms';
import { COUNTRY_CODES, type Country } from '../../../src/common/markets';
import { VAT_CLASSES, type VatClass } from '../../../src/common/vat';
import { type Column, Table } from '../../../src/ui/Table';
import { SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { rowNames } from './rows';

export function VatRates({
  values,
  rateOf,
}: {
  values: FormValues;
  rateOf: (name: VatClass, country: Country) => number;
}): ReactElement {
  const { t } = useLocale();
  const countries = COUNTRY_CODES.map((value) => ({ value, label: t(`ui.country.${value}`) }));
  const classes = VAT_CLASSES.map((value) => ({
    value,
    label: t(`admin-settings.vatClass.${value}`),
  }));
  const columns: Column<(typeof classes)[number]>[] = [
    { title: t('admin-settings.row.class'), cell: (row) => row.label },
    ...countries.map(({ value, label }) => ({
      title: label,
      isNumeric: true,
      cell: (row: { value: VatClass }) => `${rateOf(row.value, value)} %`,
    })),
  ];
  return (
    <>
      <Table caption={t('admin-settings.label.topic.rates')} columns={columns} rows={classes} />
      {rowNames(values, 'rate').map((row) => (
        <div key={row} className="settings-row">
          <SelectField
            name={`${row}_country`}
            label={t('admin-settings.row.country')}
            options={countries}
          />
          <SelectField
            name={`${row}_class`}
            label={t('admin-settings.row.class')}
            options={classes}
          />
          <TextField name={`${row}_from`} label={t('admin-settings.row.from')} type="date" />
          <TextField
            name={`${row}_rate`}
            label={t('admin-settings.row.rate')}
            inputMode="numeric"
          />
        </div>
      ))}
    </>
  );
}

export function ClosedDays({ values }: { values: FormValues }): ReactElement {
  const { t } = useLocale();
  return (
    <>
      {rowNames(values, 'closed').map((row) => (
        <div key={row} className="settings-row">
          <TextField name={`${row}_from`} label={t('admin-settings.row.from')} type="date" />
          <TextField name={`${row}_to`} label={t('admin-settings.row.to')} type="date" />
        </div>
      ))}
    </>
  );
}
