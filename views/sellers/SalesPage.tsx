import type { ReactElement } from 'react';
import { formatDate } from '../../src/common/dates';
import type { Paged } from '../../src/common/lists';
import { formatLine, formatQuantity } from '../../src/common/measures';
import { withQuery } from '../../src/common/paths';
import { SELLER_PATHS } from '../../src/common/sellers';
import type { Earnings, GoodsToSupply, Sale } from '../../src/shop/sellers';
import { FormButton } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { PagedList } from '../../src/ui/PagedList';
import { Pager } from '../../src/ui/Pager';
import { type Column, Table } from '../../src/ui/Table';
import { SelectField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { Balance, PayoutsTable, type PayoutsTableProps } from './Payouts';
import { ShopStanding } from './ShopDataPage';

export interface Accounts extends Omit<PayoutsTableProps, 'path'> {
  earnings: Earnings;
  goods: GoodsToSupply[];
  sales: Paged<Sale>;
  salesPaging: PayoutsTableProps['paging'];
  /** Those that have a statement, as `YYYY-MM`. */
  months: string[];
}

export function SupplyTable({ goods }: { goods: GoodsToSupply[] }): ReactElement {
  const { t, language } = useLocale();
  if (goods.length === 0) return <p className="muted">{t('sellers.supply.empty')}</p>;
  const columns: Column<GoodsToSupply>[] = [
    { title: t('sellers.name'), cell: (row) => row.name },
    { title: t('sellers.supply.since'), cell: (row) => formatDate(row.since) },
    {
      title: t('sellers.supply.quantity'),
      cell: (row) => formatQuantity(row, language),
      isNumeric: true,
    },
  ];
  return <Table caption={t('sellers.supply.title')} columns={columns} rows={goods} />;
}

export function SalesTable({
  path,
  sales,
  salesPaging,
}: Accounts & { path: string }): ReactElement {
  const { t, href, money, language } = useLocale();
  if (sales.total === 0) return <EmptyState icon="chart-column" title={t('sellers.sales.empty')} />;
  const dueOf = ({ quantity, announced, available_at }: Sale): string => {
    if (quantity === 0) return t('sellers.sales.takenBack');
    if (announced === 0) return t('sellers.sales.unpaid');
    return available_at === null ? t('sellers.sales.notYet') : formatDate(available_at);
  };
  const amount = (title: string, of: (sale: Sale) => number): Column<Sale> => ({
    title,
    cell: (sale) => money(of(sale), 'EUR'),
    isNumeric: true,
  });
  const soldOf = (sale: Sale): ReactElement => (
    <div>
      {sale.quantity > 0 ? formatLine(sale, language) : sale.name}
      <br />
      <small className="muted">
        {`${formatDate(sale.created_at)} · ${t('sellers.sales.order')} ${sale.orderNumber}`}
      </small>
    </div>
  );
  const columns: Column<Sale>[] = [
    { title: t('sellers.name'), cell: soldOf },
    amount(t('sellers.products.price'), (sale) => sale.worth),
    amount(t('sellers.commission.title'), (sale) => sale.commission),
    amount(t('sellers.sales.share'), (sale) => sale.worth - sale.commission),
    { title: t('sellers.sales.due'), cell: dueOf },
  ];
  return (
    <PagedList id="predaje">
      <Table caption={t('sellers.sales.title')} columns={columns} rows={sales.items} />
      <Pager
        page={salesPaging.page}
        pageCount={Math.ceil(sales.total / salesPaging.limit)}
        hrefOf={(page) => `${href(withQuery(path, { sales: page }))}#predaje`}
      />
    </PagedList>
  );
}

/** `action` has no language prefix. */
export function StatementForm({
  action,
  months,
}: {
  action: string;
  months: string[];
}): ReactElement {
  const { t, href } = useLocale();
  const options = months.map((value) => ({ value, label: value.split('-').reverse().join('/') }));
  return (
    <form action={href(action)} target="_blank" className="stack tight">
      <div className="grid">
        <SelectField name="month" label={t('sellers.statement.title')} options={options} />
      </div>
      <FormButton icon="file-text">{t('sellers.statement.open')}</FormButton>
    </form>
  );
}

export function SalesPage({ accounts }: { accounts?: Accounts }): ReactElement {
  const { t } = useLocale();
  if (!accounts) return <ShopStanding />;
  return (
    <div className="stack loose">
      <div className="fields">
        <section id="zostatok" className="card stack">
          <h2>{t('sellers.balance.title')}</h2>
          <Balance earnings={accounts.earnings} />
        </section>
        <section id="dodat" className="card stack">
          <h2>{t('sellers.supply.title')}</h2>
          {accounts.goods.length > 0 && <p className="muted">{t('sellers.supply.hint')}</p>}
          <SupplyTable goods={accounts.goods} />
        </section>
      </div>
      <section className="stack">
        <h2>{t('sellers.sales.title')}</h2>
        <SalesTable path={SELLER_PATHS.sales} {...accounts} />
      </section>
      <section className="stack">
        <h2>{t('sellers.payouts.title')}</h2>
        <PayoutsTable path={SELLER_PATHS.sales} {...accounts} />
        <StatementForm action={SELLER_PATHS.statement} months={accounts.months} />
      </section>
    </div>
  );
}
