import type { ReactElement } from 'react';
import type { Picture } from '../../../src/common/images';
import type { GiftRow } from '../../../src/shop/promotions';
import { DecimalField } from '../../../src/ui/DecimalField';
import { useLocale } from '../../../src/ui/locale';
import {
  ActiveField,
  Panel,
  PictureField,
  RecordForm,
  RecordList,
  type RecordListProps,
  type RecordProps,
  useActiveColumn,
  useNameColumn,
} from '../core';
import { NamesPanel } from './form-parts';

export function GiftList(props: RecordListProps<GiftRow & { name: string }>): ReactElement {
  const { t, money } = useLocale();
  function rangeOf({ amount_min: from, amount_max: to }: GiftRow): string {
    if (from === null) return t('admin-promotions.gifts.voucherOnly');
    return to === null ? `≥ ${money(from, 'EUR')}` : `${money(from, 'EUR')} – ${money(to, 'EUR')}`;
  }
  return (
    <RecordList
      {...props}
      icon="gift"
      columns={[
        useNameColumn(props.path),
        { title: t('admin-promotions.gifts.range'), sort: 'from', cell: rangeOf },
        {
          title: t('admin-promotions.gifts.worth'),
          sort: 'worth',
          isNumeric: true,
          cell: (row) => money(row.worth, 'EUR'),
        },
        useActiveColumn(),
      ]}
    />
  );
}

export function GiftForm(
  props: RecordProps & { picture: Picture | null | undefined },
): ReactElement {
  const { t } = useLocale();
  return (
    <RecordForm {...props} hasFiles>
      <NamesPanel />
      <Panel title={t('admin-promotions.conditions')} hint={t('admin-promotions.inEuros')}>
        <div className="fields">
          <DecimalField
            name="amount_min"
            label={t('admin-promotions.terms.minimum')}
            hint={t('admin-promotions.gifts.fromHint')}
          />
          <DecimalField name="amount_max" label={t('admin-promotions.gifts.below')} />
          <DecimalField name="worth" label={`${t('admin-promotions.gifts.worth')} (€)`} />
        </div>
        <PictureField
          name="picture"
          label={t('admin-promotions.gifts.picture')}
          picture={props.picture}
        />
        <ActiveField />
      </Panel>
    </RecordForm>
  );
}
