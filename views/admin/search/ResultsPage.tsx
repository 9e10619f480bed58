import type { ReactElement, ReactNode } from 'react';
import { fullName } from '../../../src/common/addresses';
import { formatDate } from '../../../src/common/dates';
import type { Paged } from '../../../src/common/lists';
import { withQuery } from '../../../src/common/paths';
import type { ListedProduct } from '../../../src/shop/catalog';
import type { ListedCustomer } from '../../../src/shop/customers';
import type { OrderRow } from '../../../src/shop/orders';
import type { StockedProduct } from '../../../src/shop/stock';
import { Badge } from '../../../src/ui/Badge';
import { EmptyState } from '../../../src/ui/EmptyState';
import { useLocale } from '../../../src/ui/locale';
import { Entry, PageHead, Panel } from '../core';
import { StateBadges } from '../orders/parts';

/** A screen or a setting. */
export interface Place {
  name: string;
  /** The names on the way to it. */
  trail: string[];
  path: string;
}

export interface Results {
  search: string;
  screens: Place[];
  settings: Place[];
  orders: Paged<OrderRow>;
  heldIds: number[];
  customers: Paged<ListedCustomer>;
  products: Paged<ListedProduct>;
  stock: Paged<StockedProduct>;
}

interface Hit {
  name: string;
  path: string;
  note: string;
  aside?: ReactNode;
}

interface Kind {
  title: string;
  hits: Hit[];
  /** The list with the rest of them. */
  rest?: string;
}

function hitOf({ name, trail, path }: Place): Hit {
  return { name, path, note: trail.join(' › ') };
}

function useKinds(results: Results): Kind[] {
  const { search, screens, settings, orders, heldIds, customers, products, stock } = results;
  const { t, money } = useLocale();
  const restOf = (path: string, { items, total }: Paged<unknown>): string | undefined =>
    total > items.length ? withQuery(path, { q: search }) : undefined;
  const orderHits = orders.items.map((order) => ({
    name: `${order.number} · ${fullName(order.delivery_address)}`,
    path: `/admin/orders/${order.id}`,
    note: `${formatDate(order.created_at)} · ${money(order.total, order.currency)}`,
    aside: <StateBadges order={order} isHeld={heldIds.includes(order.id)} />,
  }));
  const customerHits = customers.items.map(({ id, email, first_name, last_name }) => {
    const name = `${first_name} ${last_name}`.trim();
    return { name: name || email, path: `/admin/customers/${id}`, note: name && email };
  });
  const productHits = products.items.map(({ id, name, code, price, visible }) => ({
    name,
    path: `/admin/products/${id}`,
    note: price === null ? code : `${code} · ${money(price, 'EUR')}`,
    aside: !visible && <Badge tone="warning">{t('admin-products.state.hidden')}</Badge>,
  }));
  const stockHits = stock.items.map(({ id, name, code }) => ({
    name,
    path: `/admin/stock/${id}`,
    note: code,
  }));
  const kinds: Kind[] = [
    { title: t('admin.search.screens'), hits: screens.map(hitOf) },
    { title: t('admin.nav.settings'), hits: settings.map(hitOf) },
    { title: t('admin.nav.orders'), hits: orderHits, rest: restOf('/admin/orders', orders) },
    {
      title: t('admin.group.people'),
      hits: customerHits,
      rest: restOf('/admin/customers', customers),
    },
    {
      title: t('admin.nav.products'),
      hits: productHits,
      rest: restOf('/admin/products', products),
    },
    { title: t('admin.nav.stock'), hits: stockHits, rest: restOf('/admin/stock', stock) },
  ];
  return kinds.filter(({ hits }) => hits.length > 0);
}

/** The very first link has the focus, so that a second Enter opens it. */
function KindPanel({ kind, isFirst }: { kind: Kind; isFirst: boolean }): ReactElement {
  const { t, href } = useLocale();
  const { title, hits, rest } = kind;
  return (
    <Panel title={title} actions={rest && <a href={href(rest)}>{t('admin.search.all')}</a>}>
      <ul className="bare-list entries link-entries">
        {hits.map(({ name, path, note, aside }, index) => {
          const link = (
            <a href={href(path)} autoFocus={isFirst && index === 0}>
              {name}
            </a>
          );
          return (
            <Entry key={index} name={link} note={note}>
              {aside}
            </Entry>
          );
        })}
      </ul>
    </Panel>
  );
}

export function ResultsPage(results: Results): ReactElement {
  const { t } = useLocale();
  const { search } = results;
  const kinds = useKinds(results);
  return (
    <div className="stack record">
      <PageHead title={search ? t('admin.search.results', { search }) : t('admin.search.title')} />
      {kinds.map((kind, index) => (
        <KindPanel key={kind.title} kind={kind} isFirst={index === 0} />
      ))}
      {kinds.length === 0 && (
        <div className="card">
          <EmptyState
            icon="search"
            title={t(search ? 'admin.list.nothingFound' : 'admin.search.prompt')}
            text={t('admin.search.advice')}
          />
        </div>
      )}
    </div>
  );
}
