import type { ListQuery, Paged } from '../../common/lists';
import type { Currency, Minor } from '../../common/money';
import { readListPage } from '../../platform/database/listing';
import type { Shop } from '../shop';
import { CODE_LENGTH } from './find-cards';
import type { CardEntry, GiftCard } from './types';

type WithOrder<Row> = Row & { order_number: number | null };
export type ListedCard = WithOrder<GiftCard>;
export type ListedEntry = WithOrder<CardEntry>;

export interface Outstanding {
  currency: Currency;
  balance: Minor;
}

const STATES = new Map([
  ['active', 'c.balance > 0 and c.blocked_at is null'],
  ['spent', 'c.balance = 0 and c.blocked_at is null and c.voided_at is null'],
  ['blocked', 'c.blocked_at is not null and c.voided_at is null'],
  ['voided', 'c.voided_at is not null'],
]);

/** Only a code's ending is searched, since a search stands in the page's address. */
export function listGiftCards({ db }: Shop, query: ListQuery): Promise<Paged<ListedCard>> {
  const cards = db('gift_cards as c')
    .leftJoin('orders as o', 'o.id', 'c.order_id')
    .whereRaw(STATES.get(query.filters.state ?? '') ?? '1 = 1')
    .select('c.*', 'o.number as order_number');
  return readListPage(cards, query, {
    sorts: { issued: 'c.id', balance: 'c.balance' },
    order: 'c.id desc',
    search: [`substr(c.code, ${CODE_LENGTH - 3})`, 'c.note', 'cast(o.number as text)'],
  });
}

/** Newest first. */
export async function listCardEntries({ db }: Shop, cardId: number): Promise<ListedEntry[]> {
  return db('gift_card_entries as e')
    .leftJoin('orders as o', 'o.id', 'e.order_id')
    .where('e.card_id', cardId)
    .orderBy('e.id', 'desc')
    .select('e.*', 'o.number as order_number');
}

/** What the shop owes the holders of its cards. */
export async function sumOutstanding({ db }: Shop): Promise<Outstanding[]> {
  return db('gift_cards')
    .groupBy('currency')
    .orderBy('currency', 'desc')
    .select<Outstanding[]>('currency', db.raw('cast(sum(balance) as bigint) as balance'));
}
