import { toMajor } from '../../../common/money';
import type { Period } from '../../../common/periods';
import type { Translate } from '../../../common/phrases';
import { fromThousandths } from '../../../common/quantities';
import { type Breakdown, type Figures, hasMargin, percentOf } from '../../../common/reports';
import { CSV_START, type Cell, writeCsvRows } from '../../../formats/tables';
import type { BreakdownRow, Timeline } from '../../../shop/reports';

/** What Excel splits at in Slovakia and Czechia. */
const SEPARATOR = ';';

/** By the key of its head under `admin-reports.measure.`. */
const FIGURES: Record<string, (figures: Figures) => Cell> = {
  revenue: ({ revenue }) => toMajor(revenue),
  margin: (figures) => (hasMargin(figures) ? toMajor(figures.margin) : null),
  marginShare: ({ margin, costed }) => percentOf(margin, costed),
  uncosted: ({ goods, costed }) => toMajor(goods - costed),
  orders: ({ orders }) => orders,
  returned: ({ returned }) => toMajor(returned),
};

const headsOf = (t: Translate): string[] =>
  Object.keys(FIGURES).map((key) => t(`admin-reports.measure.${key}`));

const asEarlier = (t: Translate, heads: string[]): string[] =>
  heads.map((column) => t('admin-reports.columnBefore', { column }));

const cellsOf = (figures: Figures): Cell[] => Object.values(FIGURES).map((cell) => cell(figures));

export function writeTimelines(t: Translate, now: Timeline, before: Timeline): string {
  const heads = [t('admin-reports.from'), t('admin-reports.to'), ...headsOf(t)];
  const sideOf = (step?: Period & Figures): Cell[] =>
    step ? [step.from, step.to, ...cellsOf(step)] : heads.map(() => null);
  const length = Math.max(now.steps.length, before.steps.length);
  const rows = Array.from({ length }, (_, index) => [
    ...sideOf(now.steps[index]),
    ...sideOf(before.steps[index]),
  ]);
  return CSV_START + writeCsvRows([[...heads, ...asEarlier(t, heads)], ...rows], SEPARATOR);
}

export async function* writeBreakdown(
  t: Translate,
  by: Breakdown,
  batches: AsyncIterable<BreakdownRow[]>,
): AsyncGenerator<string> {
  const ofProduct = <Value>(...values: Value[]): Value[] => (by === 'product' ? values : []);
  const heads = [...headsOf(t), ...ofProduct(t('admin-reports.measure.quantity'))];
  const names = [
    t(`admin-reports.column.${by}`),
    ...ofProduct(t('admin-products.field.code'), t('admin-reports.unit')),
  ];
  yield CSV_START + writeCsvRows([[...names, ...heads, ...asEarlier(t, heads)]], SEPARATOR);
  const sideOf = (figures: Figures): Cell[] => [
    ...cellsOf(figures),
    ...ofProduct(fromThousandths(figures.quantity)),
  ];
  for await (const batch of batches) {
    const rows = batch.map(({ name, code = '', sold_by = '', now, before }) => [
      name,
      ...ofProduct<string>(code, sold_by),
      ...sideOf(now),
      ...sideOf(before),
    ]);
    yield writeCsvRows(rows, SEPARATOR);
  }
}
