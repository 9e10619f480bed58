import type { Month } from '../../common/accounting';
import { startOfDay } from '../../common/dates';
import { groupBy } from '../../common/lists';
import { type Minor, sum } from '../../common/money';
import type { CardEntry, ListedCard } from '../gift-cards';
import type { Shop } from '../shop';
import { boundsOf, inBatches } from './month';

/** The opening balance and the month's three changes add up to the closing one. */
export interface CardMonth extends Record<
  'opening' | 'issued' | 'spent' | 'voided' | 'closing',
  Minor
> {
  card: ListedCard;
}

const BATCH_SIZE = 100;

function monthOf(card: ListedCard, entries: CardEntry[], start: number): CardMonth {
  const total = (rows: CardEntry[]): Minor => sum(rows.map((entry) => entry.amount));
  const within = (...kinds: CardEntry['kind'][]): Minor =>
    total(entries.filter((entry) => entry.created_at >= start && kinds.includes(entry.kind)));
  return {
    card,
    opening: total(entries.filter((entry) => entry.created_at < start)),
    issued: within('issue'),
    spent: within('payment', 'refund'),
    voided: within('void', 'restore'),
    closing: total(entries),
  };
}

/** Each card that held or got money in the month. */
export async function* readCardMonths({ db }: Shop, month: Month): AsyncGenerator<CardMonth[]> {
  const { first, next } = boundsOf(month);
  const ids = await db('gift_cards').orderBy('id').pluck('id');
  for await (const batch of inBatches(ids, BATCH_SIZE)) {
    const cards = await db('gift_cards as c')
      .leftJoin('orders as o', 'o.id', 'c.order_id')
      .whereIn('c.id', batch)
      .orderBy('c.id')
      .select('c.*', 'o.number as order_number');
    const entries = await db('gift_card_entries')
      .whereIn('card_id', batch)
      .where('created_at', '<', startOfDay(next))
      .select();
    const byCard = groupBy(entries, (entry) => entry.card_id);
    yield cards
      .map((card) => monthOf(card, byCard.get(card.id) ?? [], startOfDay(first)))
      .filter(({ opening, issued, spent, voided }) => opening || issued || spent || voided);
  }
}
