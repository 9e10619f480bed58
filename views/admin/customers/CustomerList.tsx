import type { ReactElement } from 'react';
import { formatDate } from '../../../src/common/dates';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { CUSTOMER_ROLES } from '../../../src/common/roles';
import type { ListedCustomer } from '../../../src/shop/customers';
import { Badge } from '../../../src/ui/Badge';
import { useLocale } from '../../../src/ui/locale';
import { ExportLinks } from '../core';
import { ListPage } from '../core/ListPage';

const PATH = '/admin/customers';

function Roles({ customer }: { customer: ListedCustomer }): ReactElement {
  const { t } = useLocale();
  const held = customer.roles.filter((role) => role !== 'ROLE_CONSUMER');
  return (
    <span className="row">
      {held.map((role) => (
        <Badge key={role}>{t(`admin-customers.role.${role}`)}</Badge>
      ))}
      {customer.group_name && <Badge tone="info">{customer.group_name}</Badge>}
      {customer.requests.map((role) => (
        <Badge key={role} tone="warning">
          {t('admin-customers.roles.asks')}: {t(`admin-customers.role.${role}`)}
        </Badge>
      ))}
    </span>
  );
}

export function CustomerList(props: {
  query: ListQuery;
  list: Paged<ListedCustomer>;
  requests: number;
}): ReactElement {
  const { t, href } = useLocale();
  const title = t('admin.group.people');
  const options = [
    { value: '', label: t('admin-customers.everyone') },
    { value: 'requests', label: t('admin-customers.roles.requests'), count: props.requests },
    ...CUSTOMER_ROLES.map((value) => ({ value, label: t(`admin-customers.role.${value}`) })),
  ];
  return (
    <ListPage
      {...props}
      path={PATH}
      caption={title}
      actions={props.list.total > 0 && <ExportLinks path={PATH} query={props.query} />}
      searchHint={t('admin-customers.search')}
      tabs={{ name: 'role', label: t('admin-customers.roles.title'), options }}
      empty={{ icon: 'users', title: t('admin-customers.empty') }}
      columns={[
        {
          title: t('admin-customers.email'),
          sort: 'email',
          cell: (row) => (
            <a className="written" href={href(`${PATH}/${row.id}`)}>
              {row.email}
            </a>
          ),
        },
        {
          title: t('admin-customers.name'),
          cell: (row) => `${row.first_name} ${row.last_name}`.trim(),
        },
        { title: t('admin-customers.roles.title'), cell: (row) => <Roles customer={row} /> },
        {
          title: t('admin.nav.orders'),
          sort: 'orders',
          isNumeric: true,
          cell: (row) => row.order_count,
        },
        {
          title: t('admin-customers.points.title'),
          sort: 'points',
          isNumeric: true,
          cell: (row) => row.points,
        },
        {
          title: t('admin-customers.since'),
          sort: 'date',
          cell: (row) => formatDate(row.created_at),
        },
      ]}
    />
  );
}
