import type { ReactElement } from 'react';
import { ChoiceField, type Option, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActiveField, KeptField, Panel, RecordForm, type RecordProps } from '../core';
import { ProductCodesField } from '../fields';
import { TermsPanel } from './form-parts';

export interface VoucherChoices {
  gifts: Option[];
  categories: Option[];
}

function Rules({ gifts, categories }: VoucherChoices): ReactElement {
  const { t } = useLocale();
  return (
    <>
      <TermsPanel gifts={gifts} />
      <Panel
        title={t('admin-promotions.vouchers.limits')}
        hint={t('admin-promotions.vouchers.limitsHint')}
      >
        <div className="fields">
          <TextField name="date_to" type="date" label={t('admin-promotions.vouchers.until')} />
          <TextField
            name="max_uses"
            inputMode="numeric"
            label={t('admin-promotions.vouchers.maxUses')}
          />
        </div>
        {categories.length > 0 && (
          <ChoiceField
            className="long-choice"
            multiple
            name="category_ids"
            label={t('admin-promotions.vouchers.categories')}
            options={categories}
          />
        )}
        <ProductCodesField name="products" label={t('admin-promotions.vouchers.products')} />
      </Panel>
    </>
  );
}

export function VoucherForm(props: RecordProps & VoucherChoices): ReactElement {
  const { t } = useLocale();
  return (
    <RecordForm {...props}>
      <KeptField name="shown_date_to" />
      <KeptField name="shown_active" />
      <div className="card stack">
        <div className="fields">
          <TextField
            name="code"
            label={t('admin-promotions.vouchers.code')}
            autoCapitalize="characters"
          />
          <TextField name="note" label={t('admin-promotions.vouchers.note')} />
          <TextField
            name="holder"
            type="email"
            label={t('admin-promotions.vouchers.holder')}
            hint={t('admin-promotions.vouchers.holderHint')}
          />
        </div>
        <ActiveField />
      </div>
      <Rules {...props} />
    </RecordForm>
  );
}

export function BatchForm(props: RecordProps & VoucherChoices): ReactElement {
  const { t } = useLocale();
  return (
    <RecordForm {...props} action={`${props.path}/batch`}>
      <div className="card stack">
        <div className="fields">
          <TextField name="note" label={t('admin.record.name')} />
          <TextField name="count" inputMode="numeric" label={t('admin-promotions.batch.count')} />
          <TextField
            name="prefix"
            label={t('admin-promotions.batch.prefix')}
            hint={t('admin-promotions.batch.prefixHint')}
          />
        </div>
        <ActiveField />
      </div>
      <Rules {...props} />
    </RecordForm>
  );
}
