import type { ReactElement, ReactNode } from 'react';
import type { CategoryChoices } from '../../../src/common/category-search';
import { Alert } from '../../../src/ui/Alert';
import { ChoiceField, type Option, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActiveField, KeptField, Panel, RecordForm, type RecordProps } from '../core';
import { CategoryField, ProductCodesField } from '../fields';
import { TermsPanel } from './form-parts';

/** The ids of what a voucher is limited to and the shop no longer has. */
export type DeletedLimits = Record<'deleted_categories' | 'deleted_products', number[]>;

export interface VoucherChoices {
  gifts: Option[];
  categories: CategoryChoices;
  deleted?: DeletedLimits;
}

function DeletedChoices({ deleted }: { deleted: DeletedLimits }): ReactNode {
  const { t } = useLocale();
  const kinds = Object.entries(deleted).filter(([, ids]) => ids.length > 0);
  if (kinds.length === 0) return null;
  return (
    <>
      <Alert tone="warning">{t('admin-promotions.vouchers.deletedHint')}</Alert>
      {kinds.map(([name, ids]) => (
        <ChoiceField
          key={name}
          multiple
          name={name}
          label={t(`admin-promotions.vouchers.${name}`)}
          options={ids.map((id) => ({
            value: id,
            label: t('admin-promotions.vouchers.keepLimit', { id }),
          }))}
        />
      ))}
    </>
  );
}

function Rules({ gifts, categories, deleted }: VoucherChoices): ReactElement {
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
        <CategoryField
          multiple
          name="category_ids"
          label={t('admin-promotions.vouchers.categories')}
          choices={categories}
        />
        <ProductCodesField name="products" label={t('admin-promotions.vouchers.products')} />
        {deleted && <DeletedChoices deleted={deleted} />}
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
