import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { CardState, GiftCard, ListedEntry } from '../../../src/shop/gift-cards';
import { Facts } from '../../../src/ui/Facts';
import { Table } from '../../../src/ui/Table';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, PageHead, Panel } from '../core';
import { CARDS, OrderLink, StateBadge } from './parts';

interface CardProps {
  title: string;
  card: GiftCard;
  state: CardState;
  entries: ListedEntry[];
}

function Actions({ card, state }: CardProps): ReactElement {
  const { t } = useLocale();
  const isBlocked = state === 'blocked';
  return (
    <>
      <ActionButton action={`${CARDS}/${card.id}/pdf`} icon="download">
        {t('admin-gift-cards.download')}
      </ActionButton>
      <ActionButton
        action={`${CARDS}/${card.id}/block`}
        fields={isBlocked ? {} : { blocked: 1 }}
        icon={isBlocked ? 'lock-open' : 'lock'}
      >
        {t(`admin-gift-cards.${isBlocked ? 'unblock' : 'block'}`)}
      </ActionButton>
    </>
  );
}

export function CardPage(props: CardProps): ReactElement {
  const { title, card, state, entries } = props;
  const { t, money } = useLocale();
  const column = (name: string): string => t(`admin-gift-cards.column.${name}`);
  const price = (amount: number): string => money(amount, card.currency);
  return (
    <>
      <PageHead title={title} back={CARDS} badges={<StateBadge state={state} />}>
        {state !== 'voided' && <Actions {...props} />}
      </PageHead>
      <Panel title={t('admin-gift-cards.numbered', { id: card.id })} hint={card.note || undefined}>
        <Facts
          facts={[
            { label: t('gift-cards.balance.amount'), value: price(card.amount) },
            { label: t('gift-cards.balance.left'), value: price(card.balance), isTotal: true },
          ]}
        />
      </Panel>
      <Panel title={t('admin-gift-cards.ledger')}>
        <Table
          caption={t('admin-gift-cards.ledger')}
          rows={entries}
          columns={[
            { title: column('entry'), cell: ({ kind }) => t(`admin-gift-cards.entry.${kind}`) },
            { title: column('when'), cell: (row) => formatDateTime(row.created_at) },
            { title: column('order'), cell: (row) => <OrderLink {...row} /> },
            { title: column('amount'), isNumeric: true, cell: (row) => price(row.amount) },
          ]}
        />
      </Panel>
    </>
  );
}
