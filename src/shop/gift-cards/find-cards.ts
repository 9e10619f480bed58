import { HOUR } from '../../common/dates';
import { tooMany } from '../../common/refusal';
import { type Allowance, returnAllowance, spendAllowance } from '../../platform/allowances';
import { type Shop, remember } from '../shop';
import type { CardState, GiftCard } from './types';

/** About 79 bits. */
export const CODE_LENGTH = 16;

const WRONG_CODES: Allowance = { name: 'wrong gift card codes', times: 10, per: HOUR };

export function stateOfCard(card: GiftCard): CardState {
  if (card.voided_at !== null) return 'voided';
  if (card.blocked_at !== null) return 'blocked';
  return card.balance > 0 ? 'active' : 'spent';
}

/** A shop without any says nothing of them. */
export function hasGiftCards(shop: Shop): Promise<boolean> {
  return remember(shop, 'has gift cards', ['promotions'], async () =>
    Boolean(await shop.db('gift_cards').first('id')),
  );
}

export async function findGiftCard({ db }: Shop, id: number): Promise<GiftCard | undefined> {
  return db('gift_cards').where({ id }).first();
}

/** Those that an order has bought and still holds. */
export async function listBoughtCards({ db }: Shop, orderId: number): Promise<GiftCard[]> {
  return db('gift_cards').where({ order_id: orderId, voided_at: null }).orderBy('id').select();
}

function bareCode(typed: string): string {
  return typed.replace(/[\s\p{Dash}]/gu, '').toUpperCase();
}

export function looksLikeCardCode(typed: string): boolean {
  return new RegExp(`^[A-Z0-9]{${CODE_LENGTH}}$`).test(bareCode(typed));
}

/** For staff. A visitor's code goes through `tryCardCode`. */
export async function findCardByCode({ db }: Shop, typed: string): Promise<GiftCard | undefined> {
  return db('gift_cards')
    .where({ code: bareCode(typed) })
    .first();
}

/** After too many wrong codes a network learns nothing more, not even of a right one. */
export async function tryCardCode(
  shop: Shop,
  typed: string,
  network: string,
): Promise<GiftCard | undefined> {
  if (!looksLikeCardCode(typed)) return undefined;
  if (!(await spendAllowance(shop, WRONG_CODES, network))) throw tooMany('gift-cards.tooMany');
  const card = await findCardByCode(shop, typed);
  if (card) await returnAllowance(shop, WRONG_CODES, network);
  return card;
}
