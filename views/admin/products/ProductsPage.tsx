import type { ReactElement } from 'react';
import { type ListQuery, type Paged, mostCounted } from '../../../src/common/lists';
import type { ListedProduct } from '../../../src/shop/catalog';
import { Alert } from '../../../src/ui/Alert';
import { Button } from '../../../src/ui/Button';
import type { Option } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, NewButton, PageHead, useFieldNames } from '../core';
import { useProductColumns } from './product-columns';

interface ProductsPageProps {
  query: ListQuery;
  list: Paged<ListedProduct>;
  categories: Option[];
  /** Products that a bulk change has not reached yet. */
  waiting: number;
}

function BulkControls({ query, list }: ProductsPageProps): ReactElement {
  const { t } = useLocale();
  const { options } = useFieldNames('admin-products');
  const most = mostCounted(query);
  const total = list.total > most ? `${most}+` : list.total;
  return (
    <div className="row bulk-controls">
      <input type="hidden" name="q" value={query.search} />
      {['type', 'state', 'category'].map((name) => (
        <input key={name} type="hidden" name={name} value={query.filters[name] ?? ''} />
      ))}
      <select name="scope" aria-label={t('admin-products.bulk.scope')}>
        <option value="chosen">{t('admin-products.bulk.chosen')}</option>
        <option value="all">{t('admin-products.bulk.all', { total })}</option>
      </select>
      <select name="action" aria-label={t('admin-products.bulk.action')}>
        {options('bulk', ['percent', 'amount', 'show', 'hide']).map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <input
        name="value"
        size={7}
        placeholder="+5 / -10"
        aria-label={t('admin-products.bulk.value')}
      />
      <Button>{t('admin-products.bulk.apply')}</Button>
    </div>
  );
}

export function ProductsPage(props: ProductsPageProps): ReactElement {
  const { t } = useLocale();
  const { options } = useFieldNames('admin-products');
  const any = (label: string): Option => ({ value: '', label });
  return (
    <>
      <PageHead title={t('admin.nav.products')}>
        <NewButton path="/admin/products/new">{t('admin-products.product.new')}</NewButton>
      </PageHead>
      {props.waiting > 0 && (
        <Alert>{t('admin-products.bulk.waiting', { total: props.waiting })}</Alert>
      )}
      <AdminList
        path="/admin/products"
        caption={t('admin.nav.products')}
        query={props.query}
        list={props.list}
        columns={useProductColumns()}
        searchHint={t('admin-products.product.search')}
        tabs={{
          name: 'state',
          label: t('admin-products.field.state'),
          options: [
            any(t('admin.list.all')),
            ...options('state', ['visible', 'hidden', 'sale', 'no-picture', 'no-category']),
          ],
        }}
        selects={[
          {
            name: 'category',
            label: t('admin.nav.categories'),
            options: [any(t('admin-products.product.anyCategory')), ...props.categories],
          },
          {
            name: 'type',
            label: t('admin-products.field.type'),
            options: [
              any(t('admin-products.product.anyType')),
              ...options('type', ['single', 'set', 'attachment', 'variant']),
            ],
          },
        ]}
        empty={{ icon: 'boxes', title: t('admin-products.product.none') }}
        bulk={{
          action: '/admin/products/bulk',
          idOf: ({ id }) => id,
          nameOf: ({ name }) => name,
          controls: <BulkControls {...props} />,
        }}
      />
    </>
  );
}
