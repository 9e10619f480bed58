import { isGiftCardLine } from './gift-cards';
import type { Translate } from './phrases';

interface OrderStates {
  state: string;
  fulfilment: string;
}

/** 1 received, 2 sent, 3 delivered. */
export function trackerStep({ fulfilment }: OrderStates): 1 | 2 | 3 {
  if (fulfilment === 'delivered') return 3;
  return fulfilment === 'sent' || fulfilment === 'returned' ? 2 : 1;
}

/** The translation key of the one status that a buyer is shown. */
export function statusKey({ state, fulfilment }: OrderStates): string {
  return `orders.status.${state === 'cancelled' ? state : fulfilment}`;
}

/** Goods and services make the table of items; the other kinds are shown beside it. */
export function isListedLine(line: { kind: string }): boolean {
  return line.kind === 'goods' || line.kind === 'service';
}

/** The badge beside an item's name. */
export function lineText(
  t: Translate,
  line: { kind: string; vat_rate: number | null; is_download: boolean; parts: unknown[] },
): string | null {
  if (line.kind === 'service') return t('orders.line.service');
  if (isGiftCardLine(line)) return t('gift-cards.byMail');
  if (line.is_download) return t('orders.line.download');
  return line.parts.length > 0 ? t('orders.line.set') : null;
}
