import type { ReactElement } from 'react';
import type { ListedPointItem } from '../../../src/shop/loyalty';
import { CheckboxField, type Option, SelectField, TextField } from '../../../src/ui/fields';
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
import { NamesPanel, PickField } from '../promotions/form-parts';

const KINDS = ['voucher', 'guide', 'attachment', 'points'];

export function PointItemList(props: RecordListProps<ListedPointItem>): ReactElement {
  const { t } = useLocale();
  return (
    <RecordList
      {...props}
      icon="coins"
      columns={[
        useNameColumn(props.path),
        {
          title: t('admin-promotions.kind'),
          cell: (row) =>
            t(`admin-loyalty.items.kind.${row.kind}`) + (row.points ? ` (+${row.points})` : ''),
        },
        {
          title: t('admin-loyalty.items.price'),
          sort: 'price',
          isNumeric: true,
          cell: (row) => row.price,
        },
        {
          title: t('admin-loyalty.items.claims'),
          sort: 'claims',
          isNumeric: true,
          cell: (row) => row.claims,
        },
        useActiveColumn(),
      ]}
    />
  );
}

export function PointItemForm(
  props: RecordProps & Record<'guides' | 'attachments' | 'offers', Option[]>,
): ReactElement {
  const { t } = useLocale();
  const kinds = KINDS.map((value) => ({ value, label: t(`admin-loyalty.items.kind.${value}`) }));
  return (
    <RecordForm {...props}>
      <NamesPanel />
      <Panel title={t('admin-promotions.terms.title')} hint={t('admin-loyalty.items.about')}>
        <div className="fields">
          <SelectField name="kind" label={t('admin-promotions.kind')} options={kinds} />
          <PickField
            name="offer_id"
            className="only for-voucher"
            label={t('admin-loyalty.offers.edit')}
            options={props.offers}
          />
          <PickField
            name="guide_id"
            className="only for-guide"
            label={t('admin-loyalty.items.kind.guide')}
            options={props.guides}
          />
          <PickField
            name="attachment_id"
            className="only for-attachment"
            label={t('admin-loyalty.items.kind.attachment')}
            options={props.attachments}
          />
          <TextField
            name="price"
            className="only for-price"
            inputMode="numeric"
            label={t('admin-loyalty.items.price')}
          />
          <TextField
            name="points"
            className="only for-grant"
            inputMode="numeric"
            label={t('admin-loyalty.items.points')}
          />
        </div>
        <CheckboxField name="listed" label={t('admin-loyalty.items.listed')} />
        <ActiveField />
      </Panel>
    </RecordForm>
  );
}
