/** A day's sales, added up by what a report may ask for. */
import { groupBy } from '../../common/lists';
import type { Breakdown, Figures } from '../../common/reports';

export type Dimension = Exclude<Breakdown, 'category'> | 'total';

export const DIMENSIONS: Dimension[] = [
  'total',
  'product',
  'supplier',
  'group',
  'market',
  'voucher',
  'source',
  'campaign',
];

/** Keys that name no record. A record's key never begins with a colon. */
export const KEYS = {
  none: '',
  shipping: ':shipping',
  service: ':service',
  old: ':old',
  /** An old order that states no amount without VAT in euros or crowns. */
  unvalued: ':unvalued',
} as const;

export interface SoldLine extends Omit<Figures, 'orders'> {
  product: string;
  supplier: string;
}

export interface Sale {
  id: number;
  isCancelled: boolean;
  keys: Record<Exclude<Dimension, 'product' | 'supplier'>, string>;
  lines: SoldLine[];
}

/**
 * A list, since a year holds hundreds of thousands of them. It names its orders by their place in
 * the day, so that one with two products of a category counts once there.
 */
export type Sum = [
  key: string,
  orders: number[],
  quantity: number,
  revenue: number,
  returned: number,
  goods: number,
  costed: number,
  margin: number,
];

export function addSum(figures: Figures, sum: Sum): void {
  const [, orders, quantity, revenue, returned, goods, costed, margin] = sum;
  figures.orders += orders.length;
  figures.quantity += quantity;
  figures.revenue += revenue;
  figures.returned += returned;
  figures.goods += goods;
  figures.costed += costed;
  figures.margin += margin;
}

/** Joins those of one day that get the same key. */
export function joinSums(sums: Sum[], keyOf: (key: string) => string = (key) => key): Sum[] {
  return [...groupBy(sums, (sum) => keyOf(sum[0]))].map(([key, same]) => {
    const orders = new Set<number>();
    for (const sum of same) for (const place of sum[1]) orders.add(place);
    const add = (index: 2 | 3 | 4 | 5 | 6 | 7): number =>
      same.reduce((total, sum) => total + sum[index], 0);
    return [key, [...orders], add(2), add(3), add(4), add(5), add(6), add(7)];
  });
}

function sumsOf(sale: Sale, place: number, dimension: Dimension): Sum[] {
  const orders = sale.isCancelled ? [] : [place];
  const keyOf = (line: SoldLine): string =>
    dimension === 'product' || dimension === 'supplier' ? line[dimension] : sale.keys[dimension];
  const sums = sale.lines
    .filter((line) => !sale.isCancelled || line.revenue !== 0 || line.returned !== 0)
    .map((line): Sum => {
      const { quantity, revenue, returned, goods, costed, margin } = line;
      return [keyOf(line), orders, quantity, revenue, returned, goods, costed, margin];
    });
  if (sale.isCancelled || dimension === 'product' || dimension === 'supplier') return sums;
  // An order of gift cards has no revenue, but is an order.
  return sums.length > 0 ? sums : [[sale.keys[dimension], orders, 0, 0, 0, 0, 0, 0]];
}

export function sumSales(sales: Sale[], dimension: Dimension): Sum[] {
  return joinSums(sales.flatMap((sale, place) => sumsOf(sale, place, dimension)));
}
