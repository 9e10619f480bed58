import type { ReactElement } from 'react';
import { withDecimalMark } from '../../../src/common/decimals';
import type { FormState } from '../../../src/common/forms';
import type { GridVariant } from '../../../src/shop/catalog';
import { Button } from '../../../src/ui/Button';
import { DecimalField } from '../../../src/ui/DecimalField';
import { type Column, Table } from '../../../src/ui/Table';
import { CheckboxField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { EditForm, KeptField, PageHead } from '../core';

interface VariantGridPageProps {
  title: string;
  parent: { id: number; name: string; price: string };
  variants: GridVariant[];
  total: number;
  page: number;
  pageCount: number;
  state: FormState;
}

function useGridColumns(parent: VariantGridPageProps['parent']): Column<GridVariant>[] {
  const { t, href, language } = useLocale();
  const labelOf = ({ name }: GridVariant): string => name.replace(`${parent.name} – `, '');
  const column = (
    key: string,
    control: (field: { name: string; label: string }) => ReactElement,
  ): Column<GridVariant> => {
    const title = t(`admin-products.variants.column.${key}`);
    return {
      title,
      cell: (variant) =>
        control({ name: `${key}_${variant.id}`, label: `${labelOf(variant)}: ${title}` }),
    };
  };
  return [
    {
      title: t('admin-products.type.variant'),
      cell: (variant) => (
        <>
          <a href={href(`/admin/products/${variant.id}`)}>{labelOf(variant)}</a>
          <KeptField name={`seen_${variant.id}`} />
        </>
      ),
    },
    column('code', (field) => <TextField {...field} />),
    column('price', (field) => (
      <DecimalField {...field} placeholder={withDecimalMark(parent.price, language)} />
    )),
    column('stock', (field) => <DecimalField {...field} data-right="stock:write" />),
    column('ean', (field) => <TextField {...field} inputMode="numeric" />),
    column('visible', (field) => <CheckboxField {...field} />),
  ];
}

/** Buttons, and not links, so that turning a page saves what was typed on it. */
function GridPager({ page, pageCount }: VariantGridPageProps): ReactElement {
  const { t } = useLocale();
  const numbers = Array.from({ length: pageCount }, (_each, index) => index + 1).filter(
    (number) =>
      Math.abs(number - page) <= 2 || [1, pageCount].includes(number) || number % 10 === 0,
  );
  return (
    <nav className="pager" aria-label={t('ui.pager.label')}>
      {numbers.map((number) => (
        <Button
          key={number}
          name="go"
          value={number}
          look={number === page ? 'primary' : 'quiet'}
          aria-current={number === page ? 'page' : undefined}
          aria-label={t('ui.pager.page', { page: number })}
        >
          {number}
        </Button>
      ))}
    </nav>
  );
}

export function VariantGridPage(props: VariantGridPageProps): ReactElement {
  const { t } = useLocale();
  const { title, parent, variants, total, pageCount, state } = props;
  const columns = useGridColumns(parent);
  const search = t('admin-products.variants.search');
  return (
    <>
      <PageHead title={title} back={`/admin/products/${parent.id}`}>
        <span className="muted">{t('admin-products.product.variantCount', { count: total })}</span>
      </PageHead>
      <EditForm
        action={`/admin/products/${parent.id}/variants`}
        state={state}
        className="variant-grid"
        autoComplete="off"
        data-script="admin/products/variant-grid"
      >
        {/* Enter presses a form's first button, which must only save. */}
        <button className="visually-hidden" tabIndex={-1} aria-hidden="true" />
        <KeptField name="page" />
        <div className="row between">
          <div className="row">
            <TextField name="q" type="search" label={search} placeholder={search} />
            <Button name="go" value={1} icon="search" label={search} />
          </div>
          <Button name="go" value="generate" icon="plus">
            {t('admin-products.variants.generate')}
          </Button>
        </div>
        <div className="card stack">
          <small className="muted">
            {t(`admin-products.variants.${variants.length > 0 ? 'gridHint' : 'none'}`)}
          </small>
          {variants.length > 0 && <Table caption={title} columns={columns} rows={variants} />}
          {pageCount > 1 && <GridPager {...props} />}
        </div>
      </EditForm>
    </>
  );
}
