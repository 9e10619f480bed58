import type { ReactElement } from 'react';
import { BULK_ACTIONS, BULK_INPUTS, SUPPLIER_ACTIONS } from '../../../src/common/bulk-actions';
import type { CategoryChoices } from '../../../src/common/category-search';
import { choicesOf } from '../../../src/common/product-fields';
import { useFormScope } from '../../../src/ui/Form';
import { type Option, SelectField, TextField, useField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { useFieldNames } from '../core';
import { CategoryField, SuggestingField } from '../fields';

export interface BulkChoices {
  categories: CategoryChoices;
  vatClasses: Option[];
  /** Missing for those who may not set them. */
  suppliers?: Option[];
}

function ActionField({ hasSuppliers }: { hasSuppliers: boolean }): ReactElement {
  const { t } = useLocale();
  const label = t('admin-products.bulk.action');
  const { control, notes } = useField({ name: 'action', label });
  const { action } = useFormScope().state.values;
  const actions = BULK_ACTIONS.filter((each) => hasSuppliers || !SUPPLIER_ACTIONS.includes(each));
  return (
    <div className="field">
      <label htmlFor={control.id}>{label}</label>
      <select {...control} defaultValue={BULK_ACTIONS.find((each) => each === action)}>
        {actions.map((value) => (
          <option key={value} value={value} data-input={BULK_INPUTS[value]}>
            {t(`admin-products.bulk.${value}`)}
          </option>
        ))}
      </select>
      {notes}
    </div>
  );
}

/** The styles show only the input of the chosen action. */
export function BulkFields({ categories, vatClasses, suppliers }: BulkChoices): ReactElement {
  const { t } = useLocale();
  const { field, options } = useFieldNames('admin-products');
  const named = (
    name: string,
    label: string,
  ): { name: string; label: string; placeholder: string } => ({
    name,
    label,
    placeholder: label,
  });
  return (
    <>
      <ActionField hasSuppliers={Boolean(suppliers)} />
      <TextField
        name="value"
        label={t('admin-products.bulk.value')}
        placeholder="+5 / -10"
        size={7}
        className="bulk-input by-value"
      />
      <SelectField
        {...field('availability')}
        options={options('availability', choicesOf('availability'))}
        className="bulk-input by-availability"
      />
      <TextField
        {...named('backorder_days', t('admin-products.bulk.days'))}
        inputMode="numeric"
        size={14}
        className="bulk-input by-days"
      />
      <SelectField {...field('vat_class')} options={vatClasses} className="bulk-input by-vat" />
      <CategoryField
        name="to_category"
        label={t('admin-products.bulk.category')}
        choices={categories}
        className="bulk-input by-category"
      />
      <TextField {...named('tag', t('admin-products.bulk.tag'))} className="bulk-input by-tag" />
      {suppliers && (
        <SuggestingField
          suggestions={suppliers}
          {...named('supplier', t('admin-products.field.supplier'))}
          className="bulk-input by-supplier"
        />
      )}
    </>
  );
}
