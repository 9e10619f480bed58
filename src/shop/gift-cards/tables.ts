import type { Table } from '../../platform/database';
import type { CardEntry, GiftCard } from './types';

declare module 'knex/types/tables' {
  interface Tables {
    gift_cards: Table<GiftCard, 'id' | 'note'>;
    gift_card_entries: Table<CardEntry, 'id' | 'order_amount'>;
  }
}
