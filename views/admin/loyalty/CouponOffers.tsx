import type { ReactElement } from 'react';
import type { ListedCouponOffer } from '../../../src/shop/loyalty';
import { type Option, SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  ActiveField,
  Panel,
  RecordForm,
  RecordLink,
  RecordList,
  type RecordListProps,
  type RecordProps,
  useActiveColumn,
} from '../core';
import { TermsPanel } from '../promotions/form-parts';

const MODES = ['points', 'purchase', 'free', ''];

export function CouponOfferList(
  props: RecordListProps<ListedCouponOffer & { title: string }>,
): ReactElement {
  const { t } = useLocale();
  function modeOf({ obtain_mode, points_price, product }: ListedCouponOffer): string {
    const price = points_price ?? product;
    return t(`admin-loyalty.offers.mode.${obtain_mode ?? 'item'}`) + (price ? `: ${price}` : '');
  }
  return (
    <RecordList
      {...props}
      icon="ticket"
      columns={[
        {
          title: t('admin-promotions.terms.title'),
          sort: 'value',
          cell: (row) => (
            <RecordLink path={props.path} id={row.id}>
              {row.title}
            </RecordLink>
          ),
        },
        { title: t('admin-loyalty.offers.obtained'), sort: 'mode', cell: modeOf },
        {
          title: t('admin-loyalty.offers.validDays'),
          isNumeric: true,
          cell: (row) => row.valid_days ?? '∞',
        },
        useActiveColumn(),
      ]}
    />
  );
}

export function CouponOfferForm(props: RecordProps & { gifts: Option[] }): ReactElement {
  const { t } = useLocale();
  const modes = MODES.map((value) => ({
    value,
    label: t(`admin-loyalty.offers.mode.${value || 'item'}`),
  }));
  return (
    <RecordForm {...props}>
      <TermsPanel gifts={props.gifts} />
      <Panel title={t('admin-promotions.conditions')} hint={t('admin-loyalty.offers.about')}>
        <div className="fields">
          <SelectField
            name="obtain_mode"
            label={t('admin-loyalty.offers.obtained')}
            options={modes}
          />
          <TextField
            name="points_price"
            className="only for-points"
            inputMode="numeric"
            label={t('admin-loyalty.items.price')}
          />
          <TextField
            name="product_id"
            className="only for-purchase"
            label={t('admin-loyalty.offers.product')}
            hint={t('admin-loyalty.offers.productHint')}
          />
        </div>
        <div className="fields">
          <TextField
            name="activation_days"
            inputMode="numeric"
            label={t('admin-loyalty.offers.activationDays')}
            hint={t('admin-loyalty.offers.activationHint')}
          />
          <TextField
            name="valid_days"
            inputMode="numeric"
            label={t('admin-loyalty.offers.validDays')}
            hint={t('admin-loyalty.offers.validHint')}
          />
        </div>
        <ActiveField />
      </Panel>
    </RecordForm>
  );
}
