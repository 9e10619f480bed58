import type { ReactElement } from 'react';
import { fullName } from '../../../src/common/addresses';
import { formatDateTime } from '../../../src/common/dates';
import { companyName, paymentName } from '../../../src/common/delivery';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { OLD_ORDER_PATHS } from '../../../src/common/old-orders';
import type { OrderQueue, OrderRow, QueueCounts } from '../../../src/shop/orders';
import { Alert } from '../../../src/ui/Alert';
import { Button, LinkButton } from '../../../src/ui/Button';
import { PostForm } from '../../../src/ui/Form';
import { useLocale } from '../../../src/ui/locale';
import {
  AdminList,
  Entry,
  ExportLinks,
  type ListColumn,
  NewButton,
  PageHead,
  Panel,
} from '../core';
import { StateBadges } from './parts';

interface OrdersPageProps {
  query: ListQuery;
  list: Paged<OrderRow>;
  heldIds: number[];
  queues: OrderQueue[];
  counts: QueueCounts;
  actions: string[];
  formKey: string;
  hasOldOrders: boolean;
}

function useColumns(heldIds: number[]): ListColumn<OrderRow>[] {
  const { t, href, money } = useLocale();
  return [
    {
      title: t('admin-orders.column.number'),
      sort: 'number',
      cell: (order) => <a href={href(`/admin/orders/${order.id}`)}>{order.number}</a>,
    },
    {
      title: t('admin-orders.column.date'),
      sort: 'date',
      cell: (order) => formatDateTime(order.created_at),
    },
    { title: t('admin-orders.customer'), cell: (order) => fullName(order.delivery_address) },
    {
      title: t('admin-orders.delivery'),
      cell: ({ company, company_name, payment }) => (
        <small className="muted">
          {company !== null && <div>{companyName(t, company, company_name)}</div>}
          {paymentName(t, payment)}
        </small>
      ),
    },
    {
      title: t('admin-orders.column.state'),
      cell: (order) => <StateBadges order={order} isHeld={heldIds.includes(order.id)} />,
    },
    {
      title: t('admin-orders.column.total'),
      sort: 'total',
      isNumeric: true,
      cell: (order) => money(order.total, order.currency),
    },
  ];
}

export function OrdersPage(props: OrdersPageProps): ReactElement {
  const { t, href } = useLocale();
  const queues = props.queues.map((value) => ({
    value,
    label: t(`admin-orders.queue.${value}`),
    count: props.counts[value],
  }));
  const controls = (
    <>
      <input type="hidden" name="key" value={props.formKey} />
      <select name="action" aria-label={t('admin-orders.bulk.action')}>
        {props.actions.map((action) => (
          <option key={action} value={action}>
            {t(`admin-orders.bulk.${action}`)}
          </option>
        ))}
      </select>
      <Button>{t('admin-orders.bulk.apply')}</Button>
    </>
  );
  return (
    <>
      <PageHead title={t('admin.nav.orders')}>
        {props.hasOldOrders && (
          <LinkButton href={href(OLD_ORDER_PATHS.office)}>{t('admin-old-orders.title')}</LinkButton>
        )}
        {props.list.total > 0 && <ExportLinks path="/admin/orders" query={props.query} />}
        <NewButton path="/admin/orders/new">{t('admin-orders.phone.title')}</NewButton>
      </PageHead>
      <div className="order-list">
        <AdminList
          path="/admin/orders"
          caption={t('admin.nav.orders')}
          query={props.query}
          list={props.list}
          columns={useColumns(props.heldIds)}
          searchHint={t('admin-orders.searchHint')}
          tabs={{
            name: 'queue',
            label: t('admin-orders.column.state'),
            options: [{ value: '', label: t('admin.list.all') }, ...queues],
          }}
          empty={{ icon: 'package', title: t('admin-orders.empty') }}
          bulk={{
            action: '/admin/orders/bulk',
            idOf: (order) => order.id,
            nameOf: ({ number }) => t('admin-orders.title', { number }),
            controls,
          }}
        />
      </div>
    </>
  );
}

export function BulkQuestion(props: {
  orders: { id: number; number: number }[];
  formKey: string;
  back: string;
}): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      <PageHead title={t('admin-orders.bulk.question')} />
      <PostForm id="question" className="card stack" action={href('/admin/orders/bulk')}>
        <Alert tone="warning">{t('admin-orders.bulk.warning')}</Alert>
        <div className="row">
          {props.orders.map(({ id, number }) => (
            <label key={id} className="check">
              <input type="checkbox" name="ids" value={id} defaultChecked />
              <span>{number}</span>
            </label>
          ))}
        </div>
        <input type="hidden" name="action" value="cancel" />
        <input type="hidden" name="confirmed" value="1" />
        <input type="hidden" name="key" value={props.formKey} />
        <input type="hidden" name="back" value={props.back} />
        <div className="row">
          <Button look="danger">{t('admin-orders.bulk.confirm')}</Button>
          <LinkButton href={props.back}>{t('admin.back')}</LinkButton>
        </div>
      </PostForm>
    </>
  );
}

export interface Failure {
  id: number;
  number: number;
  reason: string;
}

export function BulkResult(props: {
  total: number;
  failures: Failure[];
  back: string;
}): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      <PageHead title={t('admin.nav.orders')}>
        <LinkButton href={props.back}>{t('admin.back')}</LinkButton>
      </PageHead>
      <Alert>{t('admin-orders.bulk.done', { total: props.total })}</Alert>
      <Panel title={t('admin-orders.bulk.failed')}>
        <ul className="bare-list entries">
          {props.failures.map(({ id, number, reason }) => (
            <Entry
              key={id}
              name={<a href={href(`/admin/orders/${id}`)}>{number}</a>}
              note={reason}
            />
          ))}
        </ul>
      </Panel>
    </>
  );
}
