import type { ReactElement } from 'react';
import { toMajor } from '../../../src/common/money';
import { WHOLESALE_LIST } from '../../../src/common/price-tiers';
import type { ListedPriceList } from '../../../src/shop/catalog';
import { DecimalField } from '../../../src/ui/DecimalField';
import { CheckboxField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  Panel,
  RecordForm,
  RecordList,
  type RecordListProps,
  type RecordProps,
  useNameColumn,
} from '../core';

function customersPath({ key }: ListedPriceList): string {
  return `/admin/customers?${key === WHOLESALE_LIST ? 'role=ROLE_WHOLESALE' : `group=${key}`}`;
}

export function PriceLists(props: RecordListProps<ListedPriceList>): ReactElement {
  const { t, href, language } = useLocale();
  const text = (key: string): string => t(`admin-products.lists.${key}`);
  return (
    <RecordList
      {...props}
      icon="tag"
      columns={[
        useNameColumn(props.path),
        { title: text('column'), cell: ({ key }) => <code>price:{key}</code> },
        { title: text('shown'), cell: (list) => text(list.shows_net ? 'net' : 'gross') },
        {
          title: text('discount'),
          isNumeric: true,
          cell: ({ discount }) => (discount ? toMajor(discount).toLocaleString(language) : '–'),
        },
        {
          title: text('customers'),
          isNumeric: true,
          cell: (list) => <a href={href(customersPath(list))}>{list.customers}</a>,
        },
      ]}
    />
  );
}

export function PriceListForm(props: RecordProps): ReactElement {
  const { t } = useLocale();
  const text = (key: string): string => t(`admin-products.lists.${key}`);
  const isStored = props.id !== undefined;
  const isWholesale = isStored && props.state.values.key === WHOLESALE_LIST;
  return (
    <RecordForm {...props} canDelete={!isWholesale}>
      <Panel title={text('edit')} hint={text(isWholesale ? 'fixed' : 'about')}>
        <div className="fields">
          <TextField name="name" label={t('admin.record.name')} hint={text('nameHint')} />
          <TextField name="key" label={text('key')} hint={text('keyHint')} readOnly={isStored} />
        </div>
        <DecimalField name="discount" label={text('discount')} hint={text('discountHint')} />
        <CheckboxField name="shows_net" label={text('showsNet')} hint={text('showsNetHint')} />
      </Panel>
    </RecordForm>
  );
}
