import type { ReactElement } from 'react';
import { ACCOUNT_PATHS } from '../../src/common/account';
import { formatDate } from '../../src/common/dates';
import type { Paged } from '../../src/common/lists';
import { OLD_ORDER_PATHS, formatOldAmount, formatOldQuantity } from '../../src/common/old-orders';
import { withQuery } from '../../src/common/paths';
import type { OldOrder } from '../../src/shop/old-orders';
import { Badge } from '../../src/ui/Badge';
import { Button, LinkButton } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { PostForm } from '../../src/ui/Form';
import { Pager } from '../../src/ui/Pager';
import { useLocale } from '../../src/ui/locale';

function OrderCard({ order }: { order: OldOrder }): ReactElement {
  const { t, href, language } = useLocale();
  const { lines, currency } = order;
  return (
    <article className="card stack old-order">
      <div className="row between">
        <p>
          <strong>{t('old-orders.order', { number: order.code })}</strong>{' '}
          <small className="muted">{formatDate(order.day)}</small>
        </p>
        {order.status && <Badge>{order.status}</Badge>}
      </div>
      <ul className="bare-list stack tight">
        {lines.map((line, index) => (
          <li key={index} className={line.kind === 'goods' ? undefined : 'muted'}>
            <span>
              {line.kind === 'goods' && `${formatOldQuantity(line, language)} `}
              {line.name || line.code} <small className="muted">{line.variant}</small>
            </span>
            {line.total !== null && <span>{formatOldAmount(line.total, currency, language)}</span>}
          </li>
        ))}
      </ul>
      <div className="row between">
        {lines.some((line) => line.kind === 'goods' && line.code) && (
          <PostForm action={href(OLD_ORDER_PATHS.again)}>
            <input type="hidden" name="id" value={order.id} />
            <Button size="small" icon="rotate-ccw">
              {t('customers.purchases.again')}
            </Button>
          </PostForm>
        )}
        {order.total !== null && (
          <strong>
            {t('customers.purchases.total')} {formatOldAmount(order.total, currency, language)}
          </strong>
        )}
      </div>
    </article>
  );
}

/** The newest few, under the orders of this shop. */
export function LatestOldOrders({ items, total }: Paged<OldOrder>): ReactElement {
  const { t, href } = useLocale();
  return (
    <section className="stack">
      <div className="stack tight">
        <h2>{t('old-orders.title')}</h2>
        <p className="muted">{t('old-orders.about')}</p>
      </div>
      {items.map((order) => (
        <OrderCard key={order.id} order={order} />
      ))}
      {total > items.length && (
        <p>
          <LinkButton href={href(OLD_ORDER_PATHS.own)}>{t('old-orders.all', { total })}</LinkButton>
        </p>
      )}
    </section>
  );
}

interface OldOrdersPageProps {
  orders: OldOrder[];
  search: string;
  page: number;
  pageCount: number;
}

export function OldOrdersPage({ orders, search, ...paging }: OldOrdersPageProps): ReactElement {
  const { t, href } = useLocale();
  const hrefOf = (page: number): string =>
    href(withQuery(OLD_ORDER_PATHS.own, { q: search || undefined, page }));
  return (
    <>
      <p className="muted">{t('old-orders.about')}</p>
      <form className="row old-order-search" role="search" action={href(OLD_ORDER_PATHS.own)}>
        <input
          type="search"
          name="q"
          defaultValue={search}
          placeholder={t('old-orders.searchHint')}
          aria-label={t('old-orders.searchHint')}
        />
        <Button icon="search">{t('old-orders.search')}</Button>
      </form>
      {orders.map((order) => (
        <OrderCard key={order.id} order={order} />
      ))}
      {orders.length === 0 && (
        <EmptyState icon="package" title={t('old-orders.none')}>
          <LinkButton href={href(ACCOUNT_PATHS.purchases)}>
            {t('layout.account.purchases')}
          </LinkButton>
        </EmptyState>
      )}
      <Pager {...paging} hrefOf={hrefOf} />
    </>
  );
}
