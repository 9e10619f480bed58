import { PAYMENT } from './delivery';

/** Methods 10 and 30 are the same to a shopper, who sees one: the chosen one, or else 30. */
export function distinctPayments<Option extends { id: number }>(
  options: Option[],
  chosen: number | undefined,
): Option[] {
  const hasOnline = options.some((option) => option.id === PAYMENT.online);
  const hidden = chosen === PAYMENT.card || !hasOnline ? PAYMENT.online : PAYMENT.card;
  return options.filter((option) => option.id !== hidden);
}
