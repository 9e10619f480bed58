import { COMMISSION_MODE } from '../../src/common/sellers';
import type { CommissionType } from '../../src/shop/sellers';
import type { Locale } from '../../src/ui/locale';

/** The name with the rate and every limit, in one line. */
export function describeCommission({ t, money, language }: Locale, type: CommissionType): string {
  const rate =
    type.mode === COMMISSION_MODE.percent
      ? `${(type.value / 100).toLocaleString(language)} %`
      : t('sellers.commission.each', { amount: money(type.value, 'EUR') });
  const limits = (['trigger', 'min', 'max', 'cap'] as const).flatMap((name) => {
    const limit = type[name];
    return limit === null ? [] : t(`sellers.commission.${name}`, { amount: money(limit, 'EUR') });
  });
  return `${type.name}: ${[rate, ...limits].join(', ')}`;
}
