import type { ReactElement } from 'react';
import { formatDate, formatDateTime } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { statusKey } from '../../../src/common/order-status';
import type { CustomerOrder } from '../../../src/shop/customers';
import type { PointEntry } from '../../../src/shop/loyalty';
import { Badge } from '../../../src/ui/Badge';
import { Button } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, Panel } from '../core';
import { HoldBadge } from '../dispatch/HoldAlert';
import { type Customer, CustomerFrame } from './CustomerFrame';

interface HistoryProps<Row> {
  customer: Customer;
  query: ListQuery;
  list: Paged<Row>;
}

export function CustomerOrders({
  customer,
  heldIds,
  ...page
}: HistoryProps<CustomerOrder> & { heldIds: number[] }): ReactElement {
  const { t, href, money } = useLocale();
  const path = `/admin/customers/${customer.id}`;
  return (
    <CustomerFrame customer={customer} path={path}>
      <AdminList
        {...page}
        path={path}
        caption={t('admin.nav.orders')}
        searchHint={t('admin-customers.orders.number')}
        empty={{ icon: 'package', title: t('admin-customers.orders.empty') }}
        columns={[
          {
            title: t('admin-customers.orders.number'),
            cell: (row) => <a href={href(`/admin/orders/${row.id}`)}>{row.number}</a>,
          },
          {
            title: t('admin-customers.date'),
            sort: 'date',
            cell: (row) => formatDate(row.created_at),
          },
          {
            title: t('admin-customers.orders.state'),
            cell: (row) =>
              heldIds.includes(row.id) ? <HoldBadge /> : <Badge>{t(statusKey(row))}</Badge>,
          },
          {
            title: t('admin-customers.orders.total'),
            sort: 'total',
            isNumeric: true,
            cell: (row) => money(row.total, row.currency),
          },
        ]}
      />
    </CustomerFrame>
  );
}

export function CustomerPoints(
  props: HistoryProps<PointEntry> & { after: number; state?: FormState },
): ReactElement {
  const { t, href } = useLocale();
  const { customer, query, list } = props;
  const path = `/admin/customers/${customer.id}/points`;
  const reasonOf = ({ kind, name }: PointEntry): string =>
    [t(`admin-customers.points.kind.${kind}`), name].filter(Boolean).join(': ');
  return (
    <CustomerFrame customer={customer} path={path}>
      {customer.mayChange && (
        <Panel title={t('admin-customers.points.balance', { points: customer.points.balance })}>
          <Form id="points" action={href(path)} state={props.state}>
            <input type="hidden" name="after" value={props.after} />
            <div className="fields">
              <TextField
                name="value"
                label={t('admin-customers.points.change')}
                hint={t('admin-customers.points.changeHint')}
              />
              <TextField
                name="note"
                label={t('admin-customers.points.reason')}
                hint={t('admin-customers.points.reasonHint')}
              />
            </div>
            <Button look="primary">{t('ui.save')}</Button>
          </Form>
        </Panel>
      )}
      <AdminList
        query={query}
        list={list}
        path={path}
        caption={t('admin-customers.points.title')}
        searchHint={t('admin-customers.points.reason')}
        empty={{ icon: 'coins', title: t('admin-customers.points.empty') }}
        columns={[
          {
            title: t('admin-customers.date'),
            sort: 'date',
            cell: (row) => formatDateTime(row.created_at),
          },
          { title: t('admin-customers.points.reason'), cell: reasonOf },
          {
            title: t('admin-customers.points.until'),
            cell: (row) => (row.last_day ? formatDate(row.last_day) : '–'),
          },
          {
            title: t('admin-customers.points.change'),
            sort: 'value',
            isNumeric: true,
            cell: ({ value }) => (value > 0 ? `+${value}` : value),
          },
        ]}
      />
    </CustomerFrame>
  );
}
