import { formatMonth } from '../../../src/common/accounting';
import { formatDate } from '../../../src/common/dates';
import { withDecimalMark } from '../../../src/common/decimals';
import type { Period, Step } from '../../../src/common/periods';
import type { Measure } from '../../../src/common/reports';
import { useLocale } from '../../../src/ui/locale';

export const REPORTS = '/admin/reports';

export function formatPeriod({ from, to }: Period): string {
  return from === to ? formatDate(from) : `${formatDate(from)} – ${formatDate(to)}`;
}

export function formatStep(period: Period, step: Step): string {
  return step === 'month' ? formatMonth(period.from.slice(0, 7)) : formatPeriod(period);
}

interface Formats {
  euros: (amount: number) => string;
  percent: (value: number | null) => string;
  measure: (measure: Measure, value: number) => string;
}

export function useFormats(): Formats {
  const { money, language } = useLocale();
  const euros = (amount: number): string => money(amount, 'EUR');
  return {
    euros,
    percent: (value) =>
      value === null ? '–' : `${withDecimalMark(String(value), language)}\u00a0%`,
    measure: (measure, value) =>
      measure === 'orders' ? value.toLocaleString(language) : euros(value),
  };
}
