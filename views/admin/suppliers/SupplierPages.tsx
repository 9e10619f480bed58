import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { formatQuantity } from '../../../src/common/measures';
import { withQuery } from '../../../src/common/paths';
import type { SuppliedProduct, Supplier } from '../../../src/shop/suppliers';
import { Badge } from '../../../src/ui/Badge';
import { Button } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, NewButton, PageHead } from '../core';

export const SUPPLIERS = '/admin/suppliers';

export function supplierPath(supplier: string): string {
  return withQuery(SUPPLIERS, { supplier });
}

interface Listed<Row> {
  query: ListQuery;
  list: Paged<Row>;
}

export function SupplierList(listed: Listed<Supplier>): ReactElement {
  const { t, href, money } = useLocale();
  const title = t('admin.nav.suppliers');
  return (
    <>
      <PageHead title={title} />
      <AdminList
        {...listed}
        path={SUPPLIERS}
        caption={title}
        searchHint={t('admin.record.name')}
        empty={{ icon: 'truck', title: t('admin.record.empty'), text: t('admin-suppliers.about') }}
        columns={[
          {
            title: t('admin.record.name'),
            sort: 'name',
            cell: ({ name }) => <a href={href(supplierPath(name))}>{name}</a>,
          },
          {
            title: t('admin.nav.products'),
            sort: 'products',
            isNumeric: true,
            cell: (row) => row.products,
          },
          {
            title: t('admin-suppliers.low'),
            sort: 'low',
            isNumeric: true,
            cell: ({ low }) => (low > 0 ? <Badge tone="warning">{low}</Badge> : low),
          },
          {
            title: t('admin-suppliers.worth'),
            sort: 'worth',
            isNumeric: true,
            cell: ({ worth }) => money(worth, 'EUR'),
          },
        ]}
      />
    </>
  );
}

export function SupplierPage({
  supplier,
  state,
  terms,
  ...listed
}: Listed<SuppliedProduct> & {
  supplier: string;
  state: FormState;
  terms: FormState;
}): ReactElement {
  const { t, href, money, language } = useLocale();
  return (
    <>
      <PageHead title={supplier} back={SUPPLIERS}>
        <NewButton path={withQuery('/admin/buying/new', { supplier })}>
          {t('admin-buying.new')}
        </NewButton>
      </PageHead>
      <AdminList
        {...listed}
        path={SUPPLIERS}
        caption={t('admin.nav.products')}
        searchHint={t('admin-products.product.search')}
        empty={{ icon: 'boxes', title: t('admin-products.product.none') }}
        columns={[
          {
            title: t('admin-products.field.name'),
            sort: 'name',
            cell: ({ id, name }) => <a href={href(`/admin/products/${id}`)}>{name}</a>,
          },
          { title: t('admin-products.field.code'), sort: 'code', cell: ({ code }) => code },
          { title: t('admin-products.field.shelf'), cell: ({ shelf }) => shelf || '–' },
          {
            title: t('admin-suppliers.price'),
            sort: 'price',
            isNumeric: true,
            cell: ({ price_purchase: price }) => (price === null ? '–' : money(price, 'EUR')),
          },
          {
            title: t('admin-suppliers.inStock'),
            isNumeric: true,
            cell: ({ quantity, sold_by }) =>
              quantity === null ? '–' : formatQuantity({ quantity, sold_by }, language),
          },
        ]}
      />
      <Form
        id="terms"
        className="card stack record"
        action={href(withQuery(`${SUPPLIERS}/terms`, { supplier }))}
        state={terms}
      >
        <div className="fields">
          <TextField
            name="lead_days"
            inputMode="numeric"
            label={t('admin-suppliers.leadDays')}
            hint={t('admin-suppliers.leadHint')}
          />
          <TextField
            name="cover_days"
            inputMode="numeric"
            label={t('admin-suppliers.coverDays')}
            hint={t('admin-suppliers.coverHint')}
          />
        </div>
        <p>
          <Button>{t('ui.save')}</Button>
        </p>
      </Form>
      <Form
        id="rename"
        className="card stack record"
        action={href(withQuery(`${SUPPLIERS}/rename`, { supplier }))}
        state={state}
      >
        <TextField
          name="name"
          label={t('admin.record.name')}
          hint={t('admin-suppliers.renameHint')}
        />
        <p>
          <Button>{t('admin-suppliers.rename')}</Button>
        </p>
      </Form>
    </>
  );
}
