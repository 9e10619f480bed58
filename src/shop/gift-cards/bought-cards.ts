import { isGiftCardLine } from '../../common/gift-cards';
import { unique } from '../../common/lists';
import type { Currency, Minor } from '../../common/money';
import type { Shop } from '../shop';
import { listBoughtCards } from './find-cards';
import { issueGiftCard, restoreCard, voidCard } from './ledger';
import type { GiftCard } from './types';

export function isTouched(card: GiftCard): boolean {
  return card.balance < card.amount;
}

export interface CardPurchase {
  orderId: number;
  currency: Currency;
  /** The amount of each card that is paid and kept. */
  amounts: Minor[];
  /** False while the buyer owes anything, as after a correction. */
  mayIssue: boolean;
}

export interface SettledCards {
  /** Issued, or valid again. */
  delivered: GiftCard[];
  /** As they were before. */
  voided: GiftCard[];
}

/**
 * Brings a locked order's cards into line with what it has paid for. Unspent ones are voided
 * first. A voided card comes back before a new one is made, so paying again gives nothing twice.
 */
export async function settleBoughtCards(shop: Shop, purchase: CardPurchase): Promise<SettledCards> {
  const { orderId: order_id, currency, amounts } = purchase;
  const cards = await shop.db('gift_cards').where({ order_id }).orderBy('id').forUpdate().select();
  const settled: SettledCards = { delivered: [], voided: [] };
  for (const amount of unique([...amounts, ...cards.map((card) => card.amount)])) {
    const due = amounts.filter((each) => each === amount).length;
    const alike = cards.filter((card) => card.amount === amount);
    const standing = alike.filter((card) => card.voided_at === null);
    for (const card of standing.sort((a, b) => a.balance - b.balance).slice(due)) {
      await voidCard(shop, card);
      settled.voided.push(card);
    }
    const former = alike.filter((card) => card.voided_at !== null);
    for (let held = standing.length; purchase.mayIssue && held < due; held += 1) {
      const card = former.shift();
      if (card) await restoreCard(shop, card);
      settled.delivered.push(card ?? (await issueGiftCard(shop, { amount, currency, order_id })));
    }
  }
  return settled;
}

interface SoldLine {
  id: number;
  kind: string;
  name: string;
  quantity: number;
  unit_price: Minor;
  vat_rate: number | null;
}

type Pieces = Pick<SoldLine, 'id' | 'name' | 'quantity'> & { isGiftCard: true };

/** The pieces whose card has paid for something, which cannot be withdrawn from. */
export async function listSpentCards(
  shop: Shop,
  order: { id: number; lines: SoldLine[] },
): Promise<Pieces[]> {
  const lines = order.lines.filter(isGiftCardLine);
  if (lines.length === 0) return [];
  let spent = (await listBoughtCards(shop, order.id)).filter(isTouched);
  return lines.flatMap(({ id, name, quantity, unit_price }) => {
    const own = spent.filter((card) => card.amount === unit_price).slice(0, quantity);
    spent = spent.filter((card) => !own.includes(card));
    return own.length > 0 ? { id, name, quantity: own.length, isGiftCard: true as const } : [];
  });
}
