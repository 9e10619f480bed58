import { COMMISSION_MODE } from '../../src/common/sellers';
import type { CommissionType } from '../../src/shop/sellers';
import type { Locale } from '../../src/ui/locale';

/** The rate and every limit, in one line. */
export function describeRate({ t, money, language }: Locale, type: CommissionType): string {
  const rate =
    type.mode === COMMISSION_MODE.percent
      ? `${(type.value / 100).toLocaleString(language)} %`
      : t('sellers.commission.each', { amount: money(type.value, 'EUR') });
  const limits = (['trigger', 'min', 'max', 'cap'] as const).flatMap((name) => {
    const limit = type[name];
    return limit === null ? [] : t(`sellers.commission.${name}`, { amount: money(limit, 'EUR') });
  });
  return [rate, ...limits].join(', ');
}

export function describeCommission(locale: Locale, type: CommissionType): string {
  return `${type.name}: ${describeRate(locale, type)}`;
}
