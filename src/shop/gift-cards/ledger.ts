import { found } from '../../common/refusal';
import { randomCode } from '../../platform/codes';
import { insertRow } from '../../platform/database';
import { type Shop, markChanged, transact } from '../shop';
import { CODE_LENGTH, hasGiftCards } from './find-cards';
import type { CardEntry, GiftCard } from './types';

type Change = Pick<CardEntry, 'kind' | 'amount' | 'order_id'> & { order_amount?: number };

export async function lockCard({ db }: Shop, id: number): Promise<GiftCard> {
  return found(await db('gift_cards').where({ id }).forUpdate().first());
}

/** Of a locked card. The only writer of its ledger and its balance. */
export async function addEntry({ db, clock }: Shop, id: number, change: Change): Promise<void> {
  const updated = await db('gift_cards')
    .where({ id })
    .where('balance', '>=', -change.amount)
    .increment('balance', change.amount);
  if (!updated) throw new Error(`Gift card ${id} would be overdrawn`);
  await db('gift_card_entries').insert({ ...change, card_id: id, created_at: clock.now() });
}

export type NewCard = Pick<GiftCard, 'amount' | 'currency'> &
  Partial<Pick<GiftCard, 'order_id' | 'note'>>;

export function issueGiftCard(shop: Shop, card: NewCard): Promise<GiftCard> {
  return transact(shop, async (shop) => {
    if (!(await hasGiftCards(shop))) await markChanged(shop, 'promotions');
    const id = await insertRow(shop.db, 'gift_cards', {
      ...card,
      code: randomCode(CODE_LENGTH),
      balance: 0,
      created_at: shop.clock.now(),
    });
    const { amount, order_id = null } = card;
    await addEntry(shop, id, { kind: 'issue', amount, order_id });
    return lockCard(shop, id);
  });
}

/** Takes away what is left on a locked card. */
export async function voidCard(shop: Shop, card: GiftCard): Promise<void> {
  const { id, order_id, balance } = card;
  const voided_at = card.voided_at ?? shop.clock.now();
  await shop.db('gift_cards').where({ id }).update({ voided_at });
  if (balance > 0) await addEntry(shop, id, { kind: 'void', amount: -balance, order_id });
}

/** Gives a locked card back all that voiding has taken. */
export async function restoreCard(shop: Shop, { id, order_id }: GiftCard): Promise<void> {
  const entries = await shop
    .db('gift_card_entries')
    .where({ card_id: id })
    .whereIn('kind', ['void', 'restore'])
    .pluck('amount');
  const amount = entries.reduce((taken, change) => taken - change, 0);
  await shop.db('gift_cards').where({ id }).update({ voided_at: null });
  if (amount > 0) await addEntry(shop, id, { kind: 'restore', amount, order_id });
}

/** A blocked card keeps its balance and takes refunds, but pays for nothing. */
export function setCardBlocked(shop: Shop, id: number, isBlocked: boolean): Promise<GiftCard> {
  return transact(shop, async (shop) => {
    const card = await lockCard(shop, id);
    const blocked_at = isBlocked ? (card.blocked_at ?? shop.clock.now()) : null;
    await shop.db('gift_cards').where({ id }).update({ blocked_at });
    return { ...card, blocked_at };
  });
}
