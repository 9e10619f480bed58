import type { Day } from '../../common/dates';
import type { Country } from '../../common/markets';
import { VAT_CLASSES, type VatClass } from '../../common/vat';
import type { Settings } from '../settings';

interface RatePeriod {
  from: Day;
  rates: Record<VatClass, number>;
}

/** Newest first. SK: act 222/2004 § 27. CZ: act 235/2004 § 47, and § 71i for books. */
const RATE_PERIODS: Record<Country, RatePeriod[]> = {
  sk: [
    { from: '2025-01-01', rates: { standard: 23, reduced: 19, lower: 5, books: 5, zero: 0 } },
    { from: '2011-01-01', rates: { standard: 20, reduced: 10, lower: 5, books: 10, zero: 0 } },
  ],
  cz: [
    { from: '2024-01-01', rates: { standard: 21, reduced: 12, lower: 12, books: 0, zero: 0 } },
    { from: '2015-01-01', rates: { standard: 21, reduced: 15, lower: 10, books: 10, zero: 0 } },
  ],
};

export function vatRateOf(
  settings: Settings,
  vatClass: VatClass,
  country: Country,
  day: Day,
): number {
  const builtIn = RATE_PERIODS[country].map(({ from, rates }) => ({ from, rate: rates[vatClass] }));
  const added = settings['vat.rate_changes'].filter(
    (change) => change.country === country && change.class === vatClass,
  );
  const inForce = [...added, ...builtIn]
    .filter((period) => period.from <= day)
    .sort((a, b) => b.from.localeCompare(a.from));
  return inForce[0]?.rate ?? 0;
}

export interface VatClassMatch {
  vatClass: VatClass;
  /** The rate was the class's once, and is not any more. */
  isFormer: boolean;
}

/** The class that a rate in a file stands for. */
export function findVatClass(
  settings: Settings,
  rate: number,
  country: Country,
  day: Day,
): VatClassMatch | undefined {
  if (rate === 0) return { vatClass: 'zero', isFormer: false };
  const current = VAT_CLASSES.find((name) => vatRateOf(settings, name, country, day) === rate);
  if (current) return { vatClass: current, isFormer: false };
  const former = VAT_CLASSES.find((name) =>
    RATE_PERIODS[country].some((period) => period.rates[name] === rate),
  );
  return former && { vatClass: former, isFormer: true };
}
