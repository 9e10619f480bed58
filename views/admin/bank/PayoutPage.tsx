import type { ReactElement } from 'react';
import { formatDate } from '../../../src/common/dates';
import { companyName } from '../../../src/common/delivery';
import type { FormState } from '../../../src/common/forms';
import { groupBy } from '../../../src/common/lists';
import { sum } from '../../../src/common/money';
import { withQuery } from '../../../src/common/paths';
import type { BankLine, OrderSummary } from '../../../src/shop/bank';
import { Badge } from '../../../src/ui/Badge';
import { FormButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { type Column, Table } from '../../../src/ui/Table';
import { TextAreaField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { PageHead, Panel } from '../core';
import { BANK_PATH, OrderLink } from './parts';

interface PayoutPageProps {
  line: BankLine;
  parcels: OrderSummary[];
  /** The id of the chosen delivery company. */
  company?: string;
  refused?: FormState;
}

function useColumns(): Column<OrderSummary>[] {
  const { t, money } = useLocale();
  return [
    {
      title: t('admin.list.choose'),
      heading: <span className="visually-hidden">{t('admin.list.choose')}</span>,
      cell: ({ number, isDelivered }) => (
        <input
          type="checkbox"
          name="numbers"
          value={number}
          aria-label={String(number)}
          defaultChecked={isDelivered}
        />
      ),
    },
    {
      title: t('admin-bank.order.number'),
      cell: (order) => (
        <span className="bank-text">
          <OrderLink {...order} /> {order.buyer}{' '}
          {!order.isDelivered && <Badge>{t('admin-bank.payout.onTheWay')}</Badge>}
          <small className="muted">
            {[formatDate(order.createdAt), order.trackingNumber].filter(Boolean).join(' · ')}
          </small>
        </span>
      ),
    },
    {
      title: t('admin-bank.order.due'),
      isNumeric: true,
      cell: (order) => money(order.due, order.currency),
    },
  ];
}

function ParcelChoice({ line, parcels, company }: PayoutPageProps): ReactElement {
  const { t, href, money } = useLocale();
  const columns = useColumns();
  const path = `${BANK_PATH}/${line.id}/payout`;
  const carriers = [...groupBy(parcels, (parcel) => parcel.company ?? 0)].map(([id, orders]) => ({
    id: String(id),
    name: companyName(t, id, orders[0]?.companyName),
    total: sum(orders.map(({ due, isDelivered }) => (isDelivered ? due : 0))),
    orders,
  }));
  const chosen =
    carriers.find(({ id }) => id === company) ??
    carriers.find(({ total }) => total === line.amount) ??
    carriers[0];
  if (!chosen) return <p className="muted">{t('admin-bank.payout.noParcels')}</p>;
  return (
    <>
      <nav className="tabs" aria-label={t('admin-bank.payout.carrier')}>
        {carriers.map(({ id, name, total }) => (
          <a
            key={id}
            href={href(withQuery(path, { company: id }))}
            aria-current={id === chosen.id ? 'page' : undefined}
          >
            {name} {total > 0 && <Badge>{money(total, line.currency)}</Badge>}
          </a>
        ))}
      </nav>
      <Form id="parcels" action={href(path)}>
        <Table caption={chosen.name} columns={columns} rows={chosen.orders} />
        <FormButton look="primary" icon="arrow-right">
          {t('admin-bank.payout.compare')}
        </FormButton>
      </Form>
    </>
  );
}

export function PayoutPage(props: PayoutPageProps): ReactElement {
  const { t, href, money } = useLocale();
  const { line, refused } = props;
  const path = `${BANK_PATH}/${line.id}`;
  const amount = <Badge tone="accent">{money(line.amount, line.currency)}</Badge>;
  return (
    <>
      <PageHead title={t('admin-bank.payout.title')} back={path} badges={amount} />
      <div className="split">
        <Panel title={t('admin-bank.payout.choose')} hint={t('admin-bank.payout.chooseHint')}>
          <ParcelChoice {...props} />
        </Panel>
        <Panel title={t('admin-bank.payout.list')}>
          <Form
            id="carrier"
            action={href(`${path}/payout`)}
            encType="multipart/form-data"
            state={refused}
          >
            <TextAreaField
              name="list"
              rows={6}
              label={t('admin-bank.payout.paste')}
              hint={t('admin-bank.payout.pasteHint')}
            />
            <TextField name="file" type="file" label={t('admin-bank.payout.file')} />
            <FormButton icon="arrow-right">{t('admin-bank.payout.compare')}</FormButton>
          </Form>
        </Panel>
      </div>
    </>
  );
}
