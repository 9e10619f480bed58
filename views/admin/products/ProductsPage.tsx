import type { ReactElement, ReactNode } from 'react';
import { PRODUCT_FILTERS } from '../../../src/common/bulk-actions';
import { readCategoryPick, typedNameOf } from '../../../src/common/category-search';
import type { FormState } from '../../../src/common/forms';
import { type ListQuery, type Paged, mostCounted } from '../../../src/common/lists';
import type { ListedProduct } from '../../../src/shop/catalog';
import { Alert } from '../../../src/ui/Alert';
import { Button } from '../../../src/ui/Button';
import type { Option } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, NewButton, PageHead, listAddress, useFieldNames } from '../core';
import { CategorySearch, areFew } from '../fields';
import { type BulkChoices, BulkFields } from './BulkFields';
import { CellsBar, CellsForm } from './product-cells';
import { useProductColumns } from './product-columns';

interface ProductsPageProps extends BulkChoices {
  query: ListQuery;
  list: Paged<ListedProduct>;
  cells: FormState;
  /** Products that a bulk change has not reached yet. */
  waiting: number;
}

function BulkControls({ query, list, ...choices }: ProductsPageProps): ReactElement {
  const { t } = useLocale();
  const most = mostCounted(query);
  const total = list.total > most ? `${most}+` : list.total;
  return (
    <div className="row bulk-controls bulk-fields">
      <input type="hidden" name="q" value={query.search} />
      {PRODUCT_FILTERS.map((name) => (
        <input key={name} type="hidden" name={name} value={query.filters[name] ?? ''} />
      ))}
      <select name="scope" aria-label={t('admin-products.bulk.scope')}>
        <option value="chosen">{t('admin-products.bulk.chosen')}</option>
        <option value="all">{t('admin-products.bulk.all', { total })}</option>
      </select>
      <BulkFields {...choices} />
      <Button>{t('admin-products.bulk.apply')}</Button>
    </div>
  );
}

function CategoryFilter({ query, categories }: ProductsPageProps): ReactElement {
  const { t } = useLocale();
  const label = t('admin.nav.categories');
  if (!areFew(categories)) {
    const input = { id: 'category-filter', 'aria-label': label };
    return (
      <CategorySearch name="category" choices={categories} values={query.filters} input={input} />
    );
  }
  return (
    <select name="category" aria-label={label} defaultValue={query.filters.category}>
      <option value="">{t('admin-products.product.anyCategory')}</option>
      {categories.options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** Says why a typed category does not filter the list. */
function UnclearCategory({ query, categories }: ProductsPageProps): ReactNode {
  const { t } = useLocale();
  const [unclear] = readCategoryPick(categories.options, query.filters, 'category', false).unclear;
  if (!unclear) return null;
  const key = unclear.matches.length > 0 ? 'several' : 'unknown';
  return <Alert tone="warning">{t(`admin-fields.category.${key}`, { text: unclear.text })}</Alert>;
}

export function ProductsPage(props: ProductsPageProps): ReactElement {
  const { t, href } = useLocale();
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
      <UnclearCategory {...props} />
      {props.list.items.length > 0 && (
        <CellsForm
          action={href(listAddress('/admin/products/cells', props.query))}
          products={props.list.items}
          state={props.cells}
        />
      )}
      <AdminList
        path="/admin/products"
        caption={t('admin.nav.products')}
        query={props.query}
        list={props.list}
        columns={useProductColumns(props.cells)}
        footer={<CellsBar />}
        searchHint={t('admin-products.product.search')}
        tabs={{
          name: 'state',
          label: t('admin-products.field.state'),
          options: [
            any(t('admin.list.all')),
            ...options('state', ['visible', 'hidden', 'sale', 'no-picture', 'no-category']),
          ],
        }}
        otherFilter={{
          names: ['category', typedNameOf('category')],
          control: <CategoryFilter {...props} />,
        }}
        selects={[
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
