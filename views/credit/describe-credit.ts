import type { Credit } from '../../src/shop/credit';
import type { Locale } from '../../src/ui/locale';

/** The buyer's terms in a line, with what is left of their limit in the page's currency. */
export function describeCredit({ t, money }: Locale, { dueDays, available }: Credit): string {
  const days = t('credit.dueIn', { count: dueDays });
  return available === null
    ? days
    : `${days} · ${t('credit.available', { amount: money(available) })}`;
}
