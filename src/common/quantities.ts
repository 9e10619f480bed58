/** A quantity is a number in its product's unit, exact to three decimals. Reckon with it only here. */
import { type Minor, scale, sum } from './money';

/** How a quantity is stored, so that no sum of them drifts. */
export type Thousandths = number;

const IN_ONE = 1000;

export const LEAST_QUANTITY = 1 / IN_ONE;

export function toThousandths(quantity: number): Thousandths {
  return Math.round(quantity * IN_ONE);
}

export function fromThousandths(thousandths: Thousandths): number {
  return thousandths / IN_ONE;
}

export function addQuantities(...quantities: number[]): number {
  return fromThousandths(sum(quantities.map(toThousandths)));
}

/** A line's amount, rounded once. */
export function amountOf(unitPrice: Minor, quantity: number): Minor {
  return scale(unitPrice, toThousandths(quantity), IN_ONE);
}

export function subtractQuantities(from: number, ...taken: number[]): number {
  return addQuantities(from, -addQuantities(...taken));
}

export function totalQuantity(lines: readonly { quantity: number }[]): number {
  return fromThousandths(sum(lines.map((line) => toThousandths(line.quantity))));
}

/** What so many sets hold of one part. */
export function multiplyQuantities(each: number, times: number): number {
  return fromThousandths(amountOf(toThousandths(each), times));
}

/** How many whole times a quantity holds another. */
export function timesWithin(quantity: number, each: number): number {
  return Math.floor(toThousandths(quantity) / toThousandths(each));
}

/** The rounded share of a line's amount that falls on a part of its quantity. */
export function shareOfAmount(amount: Minor, part: number, whole: number): Minor {
  return scale(amount, toThousandths(part), toThousandths(whole));
}

/** A row's `quantity` as it is written to its table. */
export function toStored<Row extends { quantity: number }>(row: Row): Row {
  return { ...row, quantity: toThousandths(row.quantity) };
}

/** A row's `quantity` as it has been read from its table. */
export function fromStored<Row extends { quantity: Thousandths }>(row: Row): Row {
  return { ...row, quantity: fromThousandths(row.quantity) };
}

/** SQL that reads a stored quantity in its unit. Add and compare before it, not after. */
export function inUnits(column: string): string {
  return `(${column}) / ${IN_ONE}.0`;
}
