import type { ReactElement } from 'react';
import type { Day } from '../../src/common/dates';
import { trackerPath } from '../../src/common/paths';
import type { Credit, OpenInvoice } from '../../src/shop/credit';
import { LinkButton } from '../../src/ui/Button';
import { type Column, Table } from '../../src/ui/Table';
import { useLocale } from '../../src/ui/locale';
import { DueDay } from './DueDay';
import { describeCredit } from './describe-credit';

export interface CreditStanding {
  credit: Credit | undefined;
  invoices: OpenInvoice[];
  today: Day;
}

/** Nothing for a customer who neither may pay on invoice nor owes anything. */
export function OpenInvoices({ credit, invoices, today }: CreditStanding): ReactElement | null {
  const locale = useLocale();
  const { t, href, money } = locale;
  if (!credit && invoices.length === 0) return null;
  const columns: Column<OpenInvoice>[] = [
    {
      title: t('credit.open.invoice'),
      cell: ({ number }) => (
        <a href={href(`/moje/faktury/${number}`)} target="_blank">
          {number}
        </a>
      ),
    },
    { title: t('orders.transfer.symbol'), cell: (row) => row.order_number },
    { title: t('orders.transfer.dueOn'), cell: (row) => <DueDay day={row.due_on} today={today} /> },
    {
      title: t('credit.open.owed'),
      cell: (row) => <strong>{money(row.owed, row.currency)}</strong>,
      isNumeric: true,
    },
    {
      title: '',
      heading: <span className="visually-hidden">{t('credit.open.pay')}</span>,
      cell: (row) => (
        <LinkButton size="small" icon="qr-code" href={href(trackerPath(row.reference))}>
          {t('credit.open.pay')}
        </LinkButton>
      ),
      isNumeric: true,
    },
  ];
  return (
    <section className="stack" id="faktury">
      <div className="row between">
        <h2>{t('credit.open.title')}</h2>
        {credit && <span className="muted">{describeCredit(locale, credit)}</span>}
      </div>
      {invoices.length === 0 ? (
        <p className="muted">{t('credit.open.none')}</p>
      ) : (
        <Table caption={t('credit.open.title')} columns={columns} rows={invoices} />
      )}
    </section>
  );
}
