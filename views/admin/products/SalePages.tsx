import type { ReactElement } from 'react';
import type { CategoryChoices } from '../../../src/common/category-search';
import { type Instant, formatDateTime } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { toMajor } from '../../../src/common/money';
import type { ListedSale } from '../../../src/shop/catalog';
import { Badge } from '../../../src/ui/Badge';
import { DecimalField } from '../../../src/ui/DecimalField';
import { SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  ActionButton,
  AdminList,
  EditForm,
  NewButton,
  PageHead,
  Panel,
  useFieldNames,
} from '../core';
import { CategoryField, ProductCodesField } from '../fields';

const SALES = '/admin/sales';

function SaleState({ sale, now }: { sale: ListedSale; now: Instant }): ReactElement {
  const { t } = useLocale();
  if (now < sale.starts_at) return <Badge tone="info">{t('admin-products.sale.planned')}</Badge>;
  if (now < sale.ends_at) return <Badge tone="success">{t('admin-products.sale.running')}</Badge>;
  return <Badge>{t('admin-products.sale.ended')}</Badge>;
}

export function SalesPage({
  query,
  list,
  now,
}: {
  query: ListQuery;
  list: Paged<ListedSale>;
  now: Instant;
}): ReactElement {
  const { t, href, money, language } = useLocale();
  const termsOf = ({ kind, value }: ListedSale): string =>
    kind === 'price' ? money(value, 'EUR') : `−${toMajor(value).toLocaleString(language)} %`;
  return (
    <>
      <PageHead title={t('admin.nav.sales')}>
        <NewButton path={`${SALES}/new`}>{t('admin-products.sale.new')}</NewButton>
      </PageHead>
      <AdminList
        path={SALES}
        caption={t('admin.nav.sales')}
        query={query}
        list={list}
        searchHint={t('admin-products.field.name')}
        empty={{
          icon: 'tag',
          title: t('admin-products.sale.none'),
          text: t('admin-products.sale.about'),
        }}
        columns={[
          {
            title: t('admin-products.field.name'),
            sort: 'name',
            cell: ({ id, name }) => <a href={href(`${SALES}/${id}`)}>{name}</a>,
          },
          {
            title: t('admin-products.field.state'),
            cell: (sale) => <SaleState sale={sale} now={now} />,
          },
          {
            title: t('admin-products.field.starts_at'),
            sort: 'start',
            cell: (sale) => formatDateTime(sale.starts_at),
          },
          {
            title: t('admin-products.field.ends_at'),
            sort: 'end',
            cell: (sale) => formatDateTime(sale.ends_at),
          },
          { title: t('admin-products.panel.price'), isNumeric: true, cell: termsOf },
          {
            title: t('admin-products.sale.reduced'),
            isNumeric: true,
            cell: (sale) => sale.product_count,
          },
        ]}
      />
    </>
  );
}

export function SalePage({
  title,
  id,
  state,
  categories,
}: {
  title: string;
  id?: number;
  state: FormState;
  categories: CategoryChoices;
}): ReactElement {
  const { t } = useLocale();
  const { field, options } = useFieldNames('admin-products');
  const path = `${SALES}/${id ?? 'new'}`;
  return (
    <div className="stack record">
      <PageHead title={title} back={SALES}>
        {id && (
          <ActionButton
            action={`${path}/delete`}
            look="danger"
            icon="trash-2"
            confirm={t('admin-products.sale.confirmDelete')}
          >
            {t('admin.delete')}
          </ActionButton>
        )}
      </PageHead>
      <EditForm action={path} state={state}>
        <Panel title={t('admin-products.panel.basics')} hint={t('admin-products.sale.about')}>
          <div className="fields">
            <TextField {...field('name')} />
            <SelectField {...field('kind')} options={options('kind', ['percent', 'price'])} />
            <DecimalField {...field('value')} />
          </div>
          <div className="fields">
            <TextField {...field('starts_at')} type="datetime-local" />
            <TextField {...field('ends_at')} type="datetime-local" />
          </div>
        </Panel>
        <Panel title={t('admin-products.sale.targets')} hint={t('admin-products.sale.overlap')}>
          <div className="fields">
            <ProductCodesField name="products" label={t('admin.nav.products')} />
            <CategoryField
              name="category_ids"
              label={t('admin.nav.categories')}
              choices={categories}
              multiple
            />
          </div>
        </Panel>
      </EditForm>
    </div>
  );
}
