import type { ReactElement } from 'react';
import { formatDate } from '../../../src/common/dates';
import { maskCode } from '../../../src/common/gift-cards';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { Offer } from '../../../src/shop/catalog';
import type { CardState, ListedCard, Outstanding } from '../../../src/shop/gift-cards';
import { LinkButton } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, NewButton, PageHead, Panel } from '../core';
import { CARDS, OrderLink, StateBadge } from './parts';

const STATES: CardState[] = ['active', 'spent', 'blocked', 'voided'];

interface CardsProps {
  query: ListQuery;
  list: Paged<ListedCard & { state: CardState }>;
  outstanding: Outstanding[];
  products: Offer[];
}

function OnSale({ products }: { products: Offer[] }): ReactElement {
  const { t, href } = useLocale();
  return (
    <Panel title={t('admin-gift-cards.onSale')} hint={t('admin-gift-cards.onSaleHint')}>
      <div className="row">
        {products.map(({ id, name, isVisible }) => (
          <LinkButton key={id} icon="gift" href={href(`/admin/products/${id}`)}>
            {isVisible ? name : t('admin-gift-cards.hidden', { name })}
          </LinkButton>
        ))}
        <LinkButton look="quiet" icon="plus" href={href(`${CARDS}/sell`)}>
          {t('admin-gift-cards.sell.title')}
        </LinkButton>
      </div>
    </Panel>
  );
}

export function CardsPage({ query, list, outstanding, products }: CardsProps): ReactElement {
  const { t, href, money } = useLocale();
  const column = (name: string): string => t(`admin-gift-cards.column.${name}`);
  const states = STATES.map((value) => ({ value, label: t(`admin-gift-cards.tab.${value}`) }));
  const owed = outstanding.map(({ balance, currency }) => money(balance, currency)).join(' + ');
  return (
    <>
      <PageHead title={t('admin.nav.gift-cards')}>
        <NewButton path={`${CARDS}/issue`}>{t('admin-gift-cards.issue.title')}</NewButton>
      </PageHead>
      <OnSale products={products} />
      {owed && (
        <p>
          {t('admin-gift-cards.outstanding')} <strong id="outstanding">{owed}</strong>
        </p>
      )}
      <AdminList
        query={query}
        list={list}
        path={CARDS}
        caption={t('admin.nav.gift-cards')}
        searchHint={t('admin-gift-cards.search')}
        tabs={{
          name: 'state',
          label: column('state'),
          options: [{ value: '', label: t('admin.list.all') }, ...states],
        }}
        empty={{ icon: 'gift', title: t('admin-gift-cards.none') }}
        columns={[
          {
            title: column('card'),
            cell: ({ id, code }) => <a href={href(`${CARDS}/${id}`)}>{maskCode(code)}</a>,
          },
          { title: column('issued'), sort: 'issued', cell: (row) => formatDate(row.created_at) },
          { title: column('origin'), cell: (row) => row.note || <OrderLink {...row} /> },
          {
            title: t('gift-cards.balance.amount'),
            isNumeric: true,
            cell: (row) => money(row.amount, row.currency),
          },
          {
            title: t('gift-cards.balance.left'),
            sort: 'balance',
            isNumeric: true,
            cell: (row) => money(row.balance, row.currency),
          },
          { title: column('state'), cell: ({ state }) => <StateBadge state={state} /> },
        ]}
      />
    </>
  );
}
