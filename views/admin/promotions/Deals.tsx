import type { ReactElement } from 'react';
import type { CategoryChoices } from '../../../src/common/category-search';
import { formatDate } from '../../../src/common/dates';
import type { Deal, DealState } from '../../../src/shop/catalog';
import { Badge } from '../../../src/ui/Badge';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  ActiveField,
  Panel,
  RecordForm,
  RecordList,
  type RecordListProps,
  type RecordProps,
  useNameColumn,
} from '../core';
import { CategoryField, ProductCodesField } from '../fields';

export function DealList(props: RecordListProps<Deal & { state: DealState }>): ReactElement {
  const { t } = useLocale();
  return (
    <RecordList
      {...props}
      icon="gift"
      columns={[
        useNameColumn(props.path),
        {
          title: t('admin-promotions.deals.from'),
          cell: ({ starts_on }) => (starts_on ? formatDate(starts_on) : '–'),
        },
        {
          title: t('admin-promotions.deals.until'),
          sort: 'end',
          cell: ({ ends_on }) => (ends_on ? formatDate(ends_on) : '–'),
        },
        {
          title: t('admin.record.state'),
          cell: ({ state }) => (
            <Badge tone={state === 'running' ? 'success' : 'neutral'}>
              {t(`admin-promotions.deals.state.${state}`)}
            </Badge>
          ),
        },
      ]}
    />
  );
}

export function DealForm(props: RecordProps & { categories: CategoryChoices }): ReactElement {
  const { t } = useLocale();
  return (
    <RecordForm {...props}>
      <div className="card stack">
        <TextField
          name="name"
          label={t('admin.record.name')}
          hint={t('admin-promotions.deals.nameHint')}
        />
        <div className="fields">
          <TextField name="starts_on" type="date" label={t('admin-promotions.deals.from')} />
          <TextField name="ends_on" type="date" label={t('admin-promotions.deals.until')} />
        </div>
        <ActiveField />
      </div>
      <Panel title={t('admin-promotions.deals.goods')} hint={t('admin-promotions.deals.goodsHint')}>
        <CategoryField
          multiple
          name="category_ids"
          label={t('admin.nav.categories')}
          choices={props.categories}
        />
        <ProductCodesField name="products" label={t('admin.nav.products')} />
      </Panel>
    </RecordForm>
  );
}
