import type { ReactElement } from 'react';
import { type Address, fullName } from '../../../src/common/addresses';
import { CREDIT_PATHS } from '../../../src/common/credit-paths';
import { type Day, formatDate } from '../../../src/common/dates';
import { DEBT_AGE_NAMES } from '../../../src/common/due-days';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { withQuery } from '../../../src/common/paths';
import type { AgedDebt, Debtor, OpenInvoice } from '../../../src/shop/credit';
import { Table } from '../../../src/ui/Table';
import { useLocale } from '../../../src/ui/locale';
import { DueDay } from '../../credit/DueDay';
import { ActionButton, AdminList, type ListColumn } from '../core';
import { CreditHead } from './CreditHead';

function nameOf(buyer: Address): string {
  return buyer.companyName || fullName(buyer);
}

function useAgeColumns(): ListColumn<AgedDebt>[] {
  const { t, money } = useLocale();
  return [
    ...DEBT_AGE_NAMES.map((age) => ({
      title: t(`admin-credit.age.${age}`),
      isNumeric: true,
      cell: (row: AgedDebt) => (row[age] > 0 ? money(row[age], row.currency) : '–'),
    })),
    {
      title: t('admin-credit.column.total'),
      sort: 'owed',
      isNumeric: true,
      cell: (row) => <strong>{money(row.owed, row.currency)}</strong>,
    },
  ];
}

export function DebtorsPage(props: {
  query: ListQuery;
  list: Paged<Debtor>;
  totals: AgedDebt[];
}): ReactElement {
  const { t, href } = useLocale();
  const ages = useAgeColumns();
  const customer: ListColumn<Debtor> = {
    title: t('admin-orders.customer'),
    cell: ({ account_id: account, buyer, email }) => (
      <div>
        <a href={href(withQuery(CREDIT_PATHS.open, { account }))}>{nameOf(buyer)}</a>
        <br />
        <small className="muted">{email}</small>
      </div>
    ),
  };
  const everyone = { title: t('admin-credit.everyone'), cell: (row: AgedDebt) => row.currency };
  return (
    <>
      <CreditHead tab="debtors" />
      <AdminList
        path={CREDIT_PATHS.debtors}
        caption={t('admin-credit.tab.debtors')}
        query={props.query}
        list={props.list}
        columns={[customer, ...ages]}
        searchHint={t('admin-orders.customer')}
        empty={{ icon: 'receipt', title: t('admin-credit.empty'), text: t('admin-credit.about') }}
        footer={
          props.list.total > 1 && (
            <div className="card list-card">
              <Table caption={everyone.title} columns={[everyone, ...ages]} rows={props.totals} />
            </div>
          )
        }
      />
    </>
  );
}

function useInvoiceColumns(today: Day): ListColumn<OpenInvoice>[] {
  const { t, href, money } = useLocale();
  return [
    {
      title: t('credit.open.invoice'),
      cell: ({ number }) => <a href={href(`/moje/faktury/${number}`)}>{number}</a>,
    },
    { title: t('admin-orders.customer'), cell: ({ buyer }) => nameOf(buyer) },
    {
      title: t('admin-orders.column.order'),
      cell: (row) => <a href={href(`/admin/orders/${row.order_id}`)}>{row.order_number}</a>,
    },
    {
      title: t('orders.transfer.dueOn'),
      sort: 'due',
      cell: (row) => <DueDay day={row.due_on} today={today} />,
    },
    {
      title: t('credit.open.owed'),
      sort: 'owed',
      isNumeric: true,
      cell: (row) => <strong>{money(row.owed, row.currency)}</strong>,
    },
    {
      title: t('admin-credit.column.reminder'),
      cell: (row) => (row.reminded_at === null ? '–' : formatDate(row.reminded_at)),
    },
    {
      title: '',
      heading: <span className="visually-hidden">{t('admin-credit.remind')}</span>,
      isNumeric: true,
      cell: (row) =>
        row.due_on < today && (
          <ActionButton size="small" action={`${CREDIT_PATHS.open}/${row.order_id}/remind`}>
            {t('admin-credit.remind')}
          </ActionButton>
        ),
    },
  ];
}

export function OpenInvoicesPage(props: {
  query: ListQuery;
  list: Paged<OpenInvoice>;
  today: Day;
}): ReactElement {
  const { t } = useLocale();
  const isOverdue = props.query.filters.show === 'overdue';
  const tab = isOverdue ? 'overdue' : 'open';
  return (
    <>
      <CreditHead tab={tab} />
      <AdminList
        path={CREDIT_PATHS.open}
        caption={t(`admin-credit.tab.${tab}`)}
        query={props.query}
        list={props.list}
        columns={useInvoiceColumns(props.today)}
        searchHint={t('admin-credit.searchHint')}
        empty={{
          icon: 'receipt',
          title: t(isOverdue ? 'admin-credit.noneOverdue' : 'admin-credit.empty'),
        }}
      />
    </>
  );
}
