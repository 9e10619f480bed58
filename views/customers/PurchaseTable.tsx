import type { ReactElement, ReactNode } from 'react';
import { isBusiness } from '../../src/common/accounting';
import { ACCOUNT_PATHS } from '../../src/common/account';
import { formatDate } from '../../src/common/dates';
import type { Picture } from '../../src/common/images';
import { trackerPath } from '../../src/common/paths';
import type { AwaitedPayment } from '../../src/shop/documents';
import type { Invoice } from '../../src/shop/invoices';
import type { Order } from '../../src/shop/orders';
import { Button, LinkButton } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { PostForm } from '../../src/ui/Form';
import { Image } from '../../src/ui/Image';
import { type Column, Table } from '../../src/ui/Table';
import { useLocale } from '../../src/ui/locale';
import { DataLinks } from '../orders/DataLinks';
import { PaymentBadge } from '../orders/OrderPayment';
import { StatusBadge } from '../orders/StatusBadge';

export interface PurchaseRow {
  order: Order;
  awaited: AwaitedPayment | undefined;
  thumbnails: { name: string; picture: Picture | null }[];
  /** How many more products it has. */
  unpictured: number;
  documents: Pick<Invoice, 'number' | 'kind'>[];
}

function OrderLink({ order }: PurchaseRow): ReactElement {
  const { href } = useLocale();
  return (
    <div className="stack tight">
      <a href={href(trackerPath(order.reference))}>{order.number}</a>
      <small className="muted">{formatDate(order.created_at)}</small>
    </div>
  );
}

function Thumbnails({ thumbnails, unpictured }: PurchaseRow): ReactElement {
  return (
    <div className="purchase-goods">
      {thumbnails.map(({ name, picture }, index) => (
        <span key={index} role="img" aria-label={name} title={name}>
          <Image picture={picture} alt="" width={40} className="thumb" />
        </span>
      ))}
      {unpictured > 0 && <small className="muted">{`+${unpictured}`}</small>}
    </div>
  );
}

function Status({ order, awaited, documents }: PurchaseRow): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className="stack tight">
      <p>
        <StatusBadge order={order} /> {awaited && <PaymentBadge order={order} way={awaited} />}
      </p>
      {documents.map(({ number, kind }) => (
        <p key={number}>
          <a href={href(`/moje/faktury/${number}`)} target="_blank">
            <small>{t(`customers.purchases.${kind}`, { number })}</small>
          </a>{' '}
          {isBusiness(order.billing_address) && (
            <DataLinks number={number} path={`/moje/faktury/${number}`} />
          )}
        </p>
      ))}
    </div>
  );
}

function BuyAgain({ order }: PurchaseRow): ReactNode {
  const { t, href } = useLocale();
  if (!order.lines.some((line) => line.kind === 'goods' && !line.is_download)) return null;
  return (
    <PostForm action={href(`${ACCOUNT_PATHS.purchases}/kupit-znova`)}>
      <input type="hidden" name="number" value={order.number} />
      <Button size="small" icon="rotate-ccw">
        {t('customers.purchases.again')}
      </Button>
    </PostForm>
  );
}

export function PurchaseTable({ purchases }: { purchases: PurchaseRow[] }): ReactElement {
  const { t, href, money } = useLocale();
  if (purchases.length === 0) {
    return (
      <EmptyState
        icon="package"
        title={t('customers.purchases.empty')}
        text={t('customers.purchases.emptyText')}
      >
        <LinkButton look="primary" href={href('/')}>
          {t('customers.purchases.shop')}
        </LinkButton>
      </EmptyState>
    );
  }
  const columns: Column<PurchaseRow>[] = [
    { title: t('customers.purchases.order'), cell: (row) => <OrderLink {...row} /> },
    { title: t('customers.purchases.tab.goods'), cell: (row) => <Thumbnails {...row} /> },
    { title: t('customers.purchases.status'), cell: (row) => <Status {...row} /> },
    {
      title: t('customers.purchases.total'),
      cell: ({ order }) => <strong>{money(order.total, order.currency)}</strong>,
      isNumeric: true,
    },
    {
      title: '',
      heading: <span className="visually-hidden">{t('customers.purchases.again')}</span>,
      cell: (row) => <BuyAgain {...row} />,
      isNumeric: true,
    },
  ];
  return (
    <Table
      caption={t('layout.account.purchases')}
      columns={columns}
      rows={purchases}
      card="purchase-card"
    />
  );
}
