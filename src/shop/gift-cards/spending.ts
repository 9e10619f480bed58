import {
  type Currency,
  type Minor,
  RATE_PRECISION,
  scale,
  sum,
  wholeRate,
} from '../../common/money';
import { conflict, found } from '../../common/refusal';
import type { Settings } from '../settings';
import type { Shop } from '../shop';
import { stateOfCard } from './find-cards';
import { addEntry, lockCard, voidCard } from './ledger';
import type { CardPayment, GiftCard } from './types';

/** By the shop's selling rate, to the cent or heller. */
function convert(settings: Settings, amount: Minor, from: Currency, to: Currency): Minor {
  if (from === to) return amount;
  const rate = wholeRate(settings['prices.czk_rate']);
  return to === 'CZK' ? scale(amount, rate, RATE_PRECISION) : scale(amount, RATE_PRECISION, rate);
}

export function balanceIn(settings: Settings, card: GiftCard, currency: Currency): Minor {
  return convert(settings, card.balance, card.currency, currency);
}

export interface Bill {
  total: Minor;
  currency: Currency;
  /** The smallest coin, where the rest is paid in cash. */
  step: Minor;
}

/** As much of the bill as the card can pay. */
export function planCardPayment(settings: Settings, card: GiftCard, bill: Bill): CardPayment {
  const worth = balanceIn(settings, card, bill.currency);
  const amount = worth >= bill.total ? bill.total : worth - (worth % bill.step);
  return { card, amount, left: worth - amount };
}

/** Refuses when the card has changed since the cart was priced, as by a simultaneous order. */
export async function spendGiftCard(
  shop: Shop,
  { card: seen, amount, left }: CardPayment,
  order: { id: number; currency: Currency },
): Promise<void> {
  const card = await lockCard(shop, seen.id);
  const converted = Math.max(1, convert(shop.settings, amount, order.currency, card.currency));
  const taken = left === 0 ? seen.balance : Math.min(converted, seen.balance);
  if (stateOfCard(card) !== 'active' || card.balance < taken) {
    throw conflict('cart_changed', 'gift-cards.changed');
  }
  const change = { amount: -taken, order_id: order.id, order_amount: -amount };
  await addEntry(shop, card.id, { kind: 'payment', ...change });
}

/** At the rate at which the card paid, and rounded so that the parts add up to what it gave. */
export async function returnToGiftCard(shop: Shop, orderId: number, amount: Minor): Promise<void> {
  const entries = await shop.db('gift_card_entries').where({ order_id: orderId }).select();
  const payment = found(entries.find((entry) => entry.kind === 'payment'));
  const earlier = entries.filter((entry) => entry.kind === 'refund');
  const returned = amount + sum(earlier.map((entry) => entry.order_amount));
  const due = scale(-payment.amount, returned, -payment.order_amount);
  const change = due - sum(earlier.map((entry) => entry.amount));
  const card = await lockCard(shop, payment.card_id);
  const refund = { amount: change, order_id: orderId, order_amount: amount };
  await addEntry(shop, card.id, { kind: 'refund', ...refund });
  if (card.voided_at !== null) await voidCard(shop, { ...card, balance: card.balance + change });
}
