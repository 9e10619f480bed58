import type { Day } from '../../common/dates';
import { type Period, type Step, daysOf, splitPeriod } from '../../common/periods';
import { type Figures, noFigures } from '../../common/reports';
import type { Shop } from '../shop';
import { readDays } from './days';
import type { Origin } from './marks';
import { KEYS, type Sum, addSum } from './sums';

export interface Scope {
  period: Period;
  before: Period;
  /** Whether the orders of the former shop count too. */
  withOld: boolean;
}

export interface Timeline {
  total: Figures;
  steps: (Period & Figures)[];
  /** Old orders that are left out, since their revenue is not known. */
  unvalued: number;
}

export function originsOf(withOld: boolean): Origin[] {
  return withOld ? ['orders', 'old_orders'] : ['orders'];
}

export async function readTotals(
  shop: Shop,
  period: Period,
  withOld = false,
): Promise<Map<Day, Sum[]>> {
  const totals = new Map<Day, Sum[]>();
  for await (const { day, sums } of readDays(shop, originsOf(withOld), period, 'total')) {
    totals.set(day, [...(totals.get(day) ?? []), ...sums]);
  }
  return totals;
}

export function timelineOf(totals: Map<Day, Sum[]>, period: Period, step: Step): Timeline {
  const total = noFigures();
  const unvalued = noFigures();
  const steps = splitPeriod(period, step).map((part) => {
    const figures = noFigures();
    for (const sum of daysOf(part).flatMap((day) => totals.get(day) ?? [])) {
      for (const each of sum[0] === KEYS.unvalued ? [unvalued] : [figures, total])
        addSum(each, sum);
    }
    return { ...part, ...figures };
  });
  return { total, steps, unvalued: unvalued.orders };
}

export async function readTimelines(
  shop: Shop,
  { period, before, withOld }: Scope,
  step: Step,
): Promise<{ now: Timeline; before: Timeline }> {
  const read = async (part: Period): Promise<Timeline> =>
    timelineOf(await readTotals(shop, part, withOld), part, step);
  return { now: await read(period), before: await read(before) };
}

export async function readTotal(shop: Shop, { period, withOld }: Scope): Promise<Figures> {
  return timelineOf(await readTotals(shop, period, withOld), period, 'month').total;
}
