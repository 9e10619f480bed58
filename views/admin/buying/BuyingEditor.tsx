import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import { formatQuantity } from '../../../src/common/measures';
import { sum } from '../../../src/common/money';
import { withQuery } from '../../../src/common/paths';
import { amountOf } from '../../../src/common/quantities';
import type { BuyingList, Need } from '../../../src/shop/buying';
import type { NamedProduct } from '../../../src/shop/catalog';
import type { SupplierTerms } from '../../../src/shop/suppliers';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { Button } from '../../../src/ui/Button';
import { DecimalField } from '../../../src/ui/DecimalField';
import { type Column, Table } from '../../../src/ui/Table';
import { type Option, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { DeleteButton, EditForm, PageHead, Panel } from '../core';
import { ProductCodesField, SuggestingField } from '../fields';
import { BUYING, ListFile, ListState } from './BuyingPages';

export type EditorRow = Need & NamedProduct;

interface EditorProps {
  title: string;
  /** Missing while it is a proposal. */
  list?: BuyingList;
  supplier: string;
  state: FormState;
  rows: EditorRow[];
  /** Proposed products that did not fit on it. */
  leftOut: number;
  terms: SupplierTerms;
  suppliers: Option[];
  mayReceive: boolean;
}

function useColumns(): Column<EditorRow>[] {
  const { t, href, language } = useLocale();
  const inUnits = (quantity: number, { sold_by }: EditorRow): string =>
    formatQuantity({ quantity, sold_by }, language);
  const figure = (key: string, cell: Column<EditorRow>['cell']): Column<EditorRow> => ({
    title: t(`admin-buying.column.${key}`),
    isNumeric: true,
    cell,
  });
  const input = (key: string): Column<EditorRow> =>
    figure(key, ({ id, name }) => (
      <DecimalField
        className="buying-input"
        name={`${key}_${id}`}
        label={`${name}: ${t(`admin-buying.column.${key}`)}`}
      />
    ));
  return [
    {
      title: t('admin-buying.column.name'),
      cell: ({ id, name, code }) => (
        <span className="report-cell">
          <a href={href(`/admin/stock/${id}`)}>{name}</a>
          <small className="muted">{code}</small>
        </span>
      ),
    },
    figure('sold', (row) =>
      t('admin-buying.sold', { sold: inUnits(row.sold, row), days: row.days }),
    ),
    figure('stock', (row) => {
      if (row.stock === null) return '–';
      if (row.stock >= 0) return inUnits(row.stock, row);
      const owed = inUnits(-row.stock, row);
      return <Badge tone="warning">{t('admin-buying.owed', { owed })}</Badge>;
    }),
    figure('coming', (row) => (row.coming === 0 ? '–' : inUnits(row.coming, row))),
    figure('proposed', (row) => inUnits(row.proposed, row)),
    input('quantity'),
    input('price'),
  ];
}

export function BuyingEditor(props: EditorProps): ReactElement {
  const { t, href, money } = useLocale();
  const { title, list, supplier, state, rows, leftOut, terms, suppliers, mayReceive } = props;
  const columns = useColumns();
  const action = list ? `${BUYING}/${list.id}` : withQuery(`${BUYING}/new`, { supplier });
  const amounts = list?.lines.map((line) => amountOf(line.price_purchase ?? 0, line.quantity));
  return (
    <>
      <PageHead title={title} back={BUYING} badges={list && <ListState list={list} />}>
        {list && <ListFile id={list.id} />}
        {list && <DeleteButton action={`${BUYING}/${list.id}/delete`} />}
      </PageHead>
      {leftOut > 0 && <Alert>{t('admin-buying.leftOut', { products: leftOut })}</Alert>}
      <EditForm action={action} state={state}>
        {/* Enter in a field presses a form's first button, which must be one that only saves. */}
        <button className="visually-hidden" tabIndex={-1} aria-hidden="true" />
        <div className="card stack">
          <div className="fields">
            <SuggestingField
              name="supplier"
              label={t('admin-products.field.supplier')}
              suggestions={suppliers}
            />
            <TextField name="note" label={t('admin-buying.note')} />
          </div>
          <small className="muted">
            {t('admin-buying.terms', { lead: terms.lead_days, cover: terms.cover_days })}{' '}
            {supplier && (
              <a href={`${href(withQuery('/admin/suppliers', { supplier }))}#terms`}>
                {t('admin-buying.changeTerms')}
              </a>
            )}
          </small>
        </div>
        <Panel
          title={t('admin.nav.products')}
          hint={t('admin-buying.saveHint')}
          actions={
            amounts && (
              <strong>{t('admin-buying.total', { total: money(sum(amounts), 'EUR') })}</strong>
            )
          }
        >
          {rows.length > 0 && <Table caption={title} rows={rows} columns={columns} />}
          <ProductCodesField name="products" label={t('admin-buying.add')} withQuantities />
        </Panel>
        {list && mayReceive && (
          <Panel title={t('admin-buying.arrived')} hint={t('admin-buying.receiveHint')}>
            <p>
              <Button icon="package-check" formAction={href(`${action}/receive`)}>
                {t('admin-buying.receive')}
              </Button>
            </p>
          </Panel>
        )}
      </EditForm>
    </>
  );
}
