import type { Minor } from './money';
import type { Translate } from './phrases';

/** A price within a text. A customer whose list shows net prices gets that one, marked as such. */
export function shownPrice(
  t: Translate,
  { amount, net = null }: { amount: Minor; net?: Minor | null },
  write: (amount: Minor) => string,
): string {
  return net === null ? write(amount) : t('catalog.price.net', { price: write(net) });
}
