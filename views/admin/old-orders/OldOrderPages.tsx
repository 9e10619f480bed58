import type { ReactElement, ReactNode } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { Minor } from '../../../src/common/money';
import {
  OLD_ORDER_PATHS,
  type OldLine,
  formatOldAmount,
  formatOldQuantity,
} from '../../../src/common/old-orders';
import type { OldOrder, OldOrderRow } from '../../../src/shop/old-orders';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { LinkButton } from '../../../src/ui/Button';
import { type Column, Table } from '../../../src/ui/Table';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, Entry, PageHead, Panel } from '../core';

const PATH = OLD_ORDER_PATHS.office;

function Status({ status, is_cancelled }: OldOrderRow): ReactNode {
  return status && <Badge tone={is_cancelled ? 'danger' : undefined}>{status}</Badge>;
}

export function OldOrderList(props: { query: ListQuery; list: Paged<OldOrderRow> }): ReactElement {
  const { t, href, language } = useLocale();
  const title = t('admin-old-orders.title');
  return (
    <>
      <PageHead title={title} back="/admin/orders" />
      <AdminList
        {...props}
        path={PATH}
        caption={title}
        searchHint={t('admin-old-orders.searchHint')}
        empty={{ icon: 'package', title: t('admin-old-orders.none') }}
        columns={[
          {
            title: t('admin-orders.column.number'),
            cell: (row) => <a href={href(`${PATH}/${row.id}`)}>{row.code}</a>,
          },
          {
            title: t('admin-customers.date'),
            sort: 'date',
            cell: (row) => formatDateTime(row.placed_at),
          },
          {
            title: t('admin-old-orders.customer'),
            cell: (row) => <span className="written">{row.name || row.email || '–'}</span>,
          },
          { title: t('admin-customers.orders.state'), cell: (row) => <Status {...row} /> },
          {
            title: t('admin-customers.orders.total'),
            isNumeric: true,
            cell: (row) => formatOldAmount(row.total, row.currency, language),
          },
        ]}
      />
    </>
  );
}

interface OldOrderPageProps {
  order: OldOrder;
  /** The ids of the shop's products, by code. */
  products: Map<string, number>;
  accountId?: number;
  /** The form of a new order, filled with the goods that the shop still has. */
  againPath?: string;
}

function Lines({ order, products }: OldOrderPageProps): ReactElement {
  const { t, href, language } = useLocale();
  const title = t('admin-old-orders.lines');
  const amount = (value: Minor | null): string => formatOldAmount(value, order.currency, language);
  const nameOf = ({ kind, code, name, variant }: OldLine): ReactElement => {
    const id = kind === 'goods' ? products.get(code) : undefined;
    return (
      <span className="written">
        {id ? <a href={href(`/admin/products/${id}`)}>{name || code}</a> : name}{' '}
        <small className="muted">{variant}</small>{' '}
        {kind === 'goods' && !id && <Badge>{t('admin-old-orders.gone')}</Badge>}
      </span>
    );
  };
  const columns: Column<OldLine>[] = [
    { title: t('admin-products.field.name'), cell: nameOf },
    { title: t('admin-products.field.code'), cell: (line) => line.code },
    {
      title: t('admin-old-orders.quantity'),
      isNumeric: true,
      cell: (line) => formatOldQuantity(line, language),
    },
    { title: t('admin-old-orders.gross'), isNumeric: true, cell: (line) => amount(line.total) },
  ];
  return (
    <Panel title={title} hint={t('admin-old-orders.readOnly')}>
      {order.lines.length > 0 && <Table caption={title} columns={columns} rows={order.lines} />}
      <ul className="bare-list entries">
        <Entry name={t('admin-old-orders.net')}>{amount(order.net_total)}</Entry>
        <Entry name={<strong>{t('admin-old-orders.gross')}</strong>}>
          <strong>{amount(order.total)}</strong>
        </Entry>
      </ul>
    </Panel>
  );
}

function Buyer({ order, accountId }: OldOrderPageProps): ReactElement {
  const { t, href } = useLocale();
  const { phone, billing, delivery, parcel } = order.details;
  const blocks = { billing, delivery, parcel: parcel ? [parcel] : undefined };
  return (
    <Panel title={t('admin-old-orders.customer')}>
      {order.erased_at !== null && <p className="muted">{t('admin-old-orders.erased')}</p>}
      <p className="written">
        {accountId ? (
          <a href={href(`/admin/customers/${accountId}`)}>{order.email}</a>
        ) : (
          order.email
        )}
        {order.email && phone && <br />}
        {phone}
      </p>
      {Object.entries(blocks).map(
        ([name, lines]) =>
          lines && (
            <div key={name} className="written">
              <small className="muted">{t(`admin-old-orders.${name}`)}</small>
              {lines.map((line, index) => (
                <div key={index}>{line}</div>
              ))}
            </div>
          ),
      )}
    </Panel>
  );
}

export function OldOrderPage(props: OldOrderPageProps): ReactElement {
  const { t, href } = useLocale();
  const { order, againPath } = props;
  const notes = {
    'admin-orders.buyerNote': order.details.note,
    'admin-old-orders.staffNote': order.details.staffNote,
  };
  const badges = (
    <>
      <Status {...order} />
      <span className="muted">{formatDateTime(order.placed_at)}</span>
    </>
  );
  return (
    <>
      <PageHead
        title={t('admin-old-orders.order', { number: order.code })}
        back={PATH}
        badges={badges}
      >
        {againPath && (
          <LinkButton icon="rotate-ccw" href={href(againPath)}>
            {t('admin-old-orders.again')}
          </LinkButton>
        )}
      </PageHead>
      {Object.entries(notes).map(
        ([label, note]) =>
          note && (
            <Alert key={label}>
              <strong>{t(label)}:</strong> <span className="typed">{note}</span>
            </Alert>
          ),
      )}
      <div className="split">
        <Lines {...props} />
        <Buyer {...props} />
      </div>
    </>
  );
}
