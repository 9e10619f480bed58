/** A quantity is a number in its product's unit, exact to three decimals. Reckon with it only here. */
import { type Minor, scale, sum } from './money';

/** How a quantity is stored, so that no sum of them drifts. */
export type Thousandths = number;

const IN_ONE = 1000;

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
