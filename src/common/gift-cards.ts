/** What several features know about gift cards. */
import { type Currency, type Minor, formatMoney, sum } from './money';

export const BALANCE_PATH = '/nakupny-kosik/karta';

/** The source of a card's rows in an order's ledger of money. */
export const GIFT_CARD_SOURCE = 'gift_card';

/** The way of paying of an order that a card has paid whole. No cart can choose it. */
export const GIFT_CARD_PAYMENT = 50;

/** The longest texts that fit on the printed card. */
export const DEDICATION = { name: 40, message: 160 };

interface TaxedLine {
  kind: string;
  vat_rate: number | null;
}

/** A multi-purpose voucher is taxed when it is spent, so no other goods lack a rate. */
export function isGiftCardLine(line: TaxedLine): boolean {
  return line.kind === 'goods' && line.vat_rate === null;
}

/** What an invoice bills for gift cards, outside its VAT base. */
export function giftCardsIn(invoice: { lines: (TaxedLine & { total: Minor })[] }): Minor {
  return sum(invoice.lines.filter(isGiftCardLine).map((line) => line.total));
}

/** Names a card where its code must not stand. */
export function maskCode(code: string): string {
  return `…${code.slice(-4)}`;
}

export function groupCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, '$1-');
}

/** A download, a guide or a coupon. A gift card is sent the same way, but is money. */
export function isDigitalContent(offer: { type: string; isGiftCard: boolean }): boolean {
  return offer.type === 'attachment' && !offer.isGiftCard;
}

/** A round amount stands on a card without its decimals. */
export function faceValue(amount: Minor, currency: Currency, language: string): string {
  return formatMoney(amount, currency, language).replace(/[.,]00\b/, '');
}
