import type { ReactElement } from 'react';
import { useQuantityText } from '../../catalog/quantity-texts';
import { formatDateTime } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { formatQuantity } from '../../../src/common/measures';
import type { NamedProduct } from '../../../src/shop/catalog';
import type { StockMovement, StockedProduct } from '../../../src/shop/stock';
import { Badge } from '../../../src/ui/Badge';
import { Button, LinkButton } from '../../../src/ui/Button';
import { DecimalField } from '../../../src/ui/DecimalField';
import { PostForm } from '../../../src/ui/Form';
import { ChoiceField, type Option, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, EditForm, type ListColumn, NewButton, PageHead, Panel } from '../core';
import { ProductCodesField } from '../fields';
import { PurchaseFields, type Purchasing } from '../suppliers/PurchaseFields';
import { usePurchaseNote } from '../suppliers/purchase-note';

const STOCK = '/admin/stock';
const REASONS = ['order', 'cancellation', 'return', 'receipt', 'correction', 'import'];

interface Listed<Row> {
  query: ListQuery;
  list: Paged<Row>;
}

function useOptions(group: string, values: string[]): Option[] {
  const { t } = useLocale();
  return values.map((value) => ({ value, label: t(`admin-stock.${group}.${value}`) }));
}

function StockLink({ id, name }: NamedProduct): ReactElement {
  return <a href={useLocale().href(`${STOCK}/${id}`)}>{name}</a>;
}

function Level({
  product: { quantity, sold_by },
  lowLevel,
}: {
  product: StockedProduct;
  lowLevel: number;
}): ReactElement {
  const { t, language } = useLocale();
  if (quantity === null) return <span className="muted">{t('admin-stock.untracked')}</span>;
  const text = formatQuantity({ quantity, sold_by }, language);
  if (quantity > lowLevel) return <>{text}</>;
  return <Badge tone={quantity === 0 ? 'danger' : 'warning'}>{text}</Badge>;
}

function LowLevelForm({ lowLevel }: { lowLevel: number }): ReactElement {
  const { t, href } = useLocale();
  return (
    <PostForm action={href(`${STOCK}/low-level`)} className="row">
      <label htmlFor="low-level">{t('admin-stock.lowLevel')}</label>
      <input id="low-level" name="level" size={5} inputMode="numeric" defaultValue={lowLevel} />
      <Button>{t('ui.save')}</Button>
    </PostForm>
  );
}

export function StockPage({
  lowCount,
  lowLevel,
  ...listed
}: Listed<StockedProduct> & {
  lowCount: number;
  lowLevel: number;
}): ReactElement {
  const { t, href } = useLocale();
  const levels = useOptions('level', ['low', 'out', 'untracked']).map((option) => ({
    ...option,
    count: option.value === 'low' ? lowCount : 0,
  }));
  return (
    <>
      <PageHead title={t('admin.nav.stock')}>
        <LinkButton icon="history" href={href(`${STOCK}/movements`)}>
          {t('admin-stock.movements')}
        </LinkButton>
        <NewButton path={`${STOCK}/receipt`}>{t('admin-stock.receipt')}</NewButton>
      </PageHead>
      <AdminList
        {...listed}
        path={STOCK}
        caption={t('admin.nav.stock')}
        searchHint={t('admin-products.product.search')}
        tabs={{
          name: 'level',
          label: t('admin-products.field.state'),
          options: [{ value: '', label: t('admin.list.all') }, ...levels],
        }}
        empty={{ icon: 'boxes', title: t('admin-products.product.none') }}
        columns={[
          {
            title: t('admin-products.field.name'),
            sort: 'name',
            cell: (row) => <StockLink {...row} />,
          },
          { title: t('admin-products.field.code'), sort: 'code', cell: ({ code }) => code },
          {
            title: t('admin-stock.quantity'),
            sort: 'quantity',
            isNumeric: true,
            cell: (row) => <Level product={row} lowLevel={lowLevel} />,
          },
        ]}
      />
      {listed.query.filters.level === 'low' && <LowLevelForm lowLevel={lowLevel} />}
    </>
  );
}

interface MovementsProps extends Listed<StockMovement> {
  productId?: number;
  showsPurchases: boolean;
}

function Movements({ productId, showsPurchases, ...listed }: MovementsProps): ReactElement {
  const purchaseNote = usePurchaseNote(showsPurchases);
  const { t, href, language } = useLocale();
  const reasons = [
    { value: '', label: t('admin-stock.anyReason') },
    ...useOptions('reason', REASONS),
  ];
  const product: ListColumn<StockMovement> = {
    title: t('admin-products.field.name'),
    cell: (row) => <StockLink {...row} />,
  };
  const reasonOf = (movement: StockMovement): ReactElement => {
    const { reason, order_id, note } = movement;
    const name = t(`admin-stock.reason.${reason}`);
    return (
      <span>
        {order_id ? <a href={href(`/admin/orders/${order_id}`)}>{name}</a> : name}{' '}
        <span className="muted">{[note, purchaseNote(movement)].filter(Boolean).join(' · ')}</span>
      </span>
    );
  };
  return (
    <AdminList
      {...listed}
      path={`${STOCK}/${productId ?? 'movements'}`}
      caption={t('admin-stock.movements')}
      searchHint={t('admin-products.product.search')}
      selects={[{ name: 'reason', label: t('admin-stock.why'), options: reasons }]}
      empty={{ icon: 'history', title: t('admin-stock.noMovements') }}
      columns={[
        {
          title: t('admin-stock.time'),
          sort: 'time',
          cell: (row) => formatDateTime(row.created_at),
        },
        ...(productId ? [] : [product]),
        { title: t('admin-stock.why'), cell: reasonOf },
        {
          title: t('admin-stock.quantity'),
          sort: 'change',
          isNumeric: true,
          cell: ({ change, sold_by }) =>
            (change > 0 ? '+' : '') + formatQuantity({ quantity: change, sold_by }, language),
        },
      ]}
    />
  );
}

export function MovementsPage(listed: MovementsProps): ReactElement {
  return (
    <>
      <PageHead title={useLocale().t('admin-stock.movements')} back={STOCK} />
      <Movements {...listed} />
    </>
  );
}

interface ReceiptProps {
  state: FormState;
  purchasing?: Purchasing;
}

export function ReceiptPage({ state, purchasing }: ReceiptProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className="stack record">
      <PageHead title={t('admin-stock.receipt')} back={STOCK} />
      <EditForm action={`${STOCK}/receipt`} state={state}>
        {/* Enter in a field presses a form's first button, which must be one that saves. */}
        <button className="visually-hidden" tabIndex={-1} aria-hidden="true" />
        <div className="card stack">
          <ProductCodesField name="products" label={t('admin.nav.products')} withQuantities />
          <TextField name="note" label={t('admin-stock.deliveryNote')} />
        </div>
        {purchasing && (
          <div className="card stack">
            <PurchaseFields {...purchasing} />
            <p>
              <Button icon="coins" formAction={href(`${STOCK}/receipt/prices`)}>
                {t('admin-suppliers.typePrices')}
              </Button>
            </p>
          </div>
        )}
      </EditForm>
    </div>
  );
}

export function ProductStockPage({
  product,
  state,
  purchasing,
  ...listed
}: Listed<StockMovement> & ReceiptProps & { product: StockedProduct }): ReactElement {
  const { t } = useLocale();
  const { id, name, code, quantity, sold_by } = product;
  const quantityText = useQuantityText();
  const actions = useOptions(
    'action',
    quantity === null ? ['receipt', 'count'] : ['receipt', 'loss', 'count', 'untrack'],
  );
  return (
    <>
      <PageHead title={name} back={STOCK} badges={<Badge>{code}</Badge>} />
      <EditForm action={`${STOCK}/${id}`} state={state}>
        <input type="hidden" name="seen" value={quantity ?? ''} />
        <Panel
          title={
            quantity === null
              ? t('admin-stock.untracked')
              : quantityText('admin-stock.inStock', sold_by, { quantity })
          }
          hint={t('admin-stock.withoutOrdered')}
        >
          <div className="fields">
            <ChoiceField name="action" label={t('admin-stock.what')} options={actions} />
            <DecimalField name="quantity" label={t('admin-stock.quantity')} />
            <TextField name="note" label={t('admin-stock.why')} hint={t('admin-stock.whyHint')} />
          </div>
          {purchasing && <PurchaseFields {...purchasing} />}
        </Panel>
      </EditForm>
      <h2>{t('admin-stock.movements')}</h2>
      <Movements {...listed} productId={id} showsPurchases={Boolean(purchasing)} />
    </>
  );
}
