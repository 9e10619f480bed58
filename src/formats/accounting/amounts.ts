import { type Minor, toMajor } from '../../common/money';

export function writeAmount(amount: Minor): string {
  return toMajor(amount).toFixed(2);
}

/** With up to six decimals, so that price times quantity gives the line's amount back. */
export function writeUnitPrice(amount: Minor, quantity: number): string {
  return (toMajor(amount) / quantity).toFixed(6).replace(/0{1,4}$/, '');
}
