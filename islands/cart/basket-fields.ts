/** Reads step 1's form for the `CartEditor` island. */
import { toThousandths } from '../../src/common/quantities';

export type CartCall = [path: string, body: Record<string, string | number>];

const QUANTITY_PREFIX = 'quantity_';

export function isQuantityField(field: HTMLInputElement): boolean {
  return field.name.startsWith(QUANTITY_PREFIX);
}

export function lineOf(field: HTMLInputElement): string {
  return field.name.slice(QUANTITY_PREFIX.length);
}

/** Nothing, unless the field holds a number above zero: a whole one, where it has no step of its own. */
export function quantityIn({ value, dataset }: HTMLInputElement): number | undefined {
  const pattern = dataset.size ? /^\d*[.,]?\d*$/ : /^\d+([.,]0*)?$/;
  const quantity = pattern.test(value.trim()) ? parseFloat(value.replace(',', '.')) : 0;
  return quantity > 0 ? quantity : undefined;
}

/** Whether more is likely to be typed: `0` may become `0,5`, `1,` `1,5`, and `1` a dozen. */
export function isUnfinished(field: HTMLInputElement): boolean {
  const quantity = quantityIn(field);
  const { size, least } = field.dataset;
  if (!size) return field.value !== '0' && quantity === undefined;
  if (quantity === undefined || /[.,]$/.test(field.value)) return true;
  return quantity < Number(least) || toThousandths(quantity) % toThousandths(Number(size)) !== 0;
}

export function codeField(): HTMLInputElement | null {
  return document.querySelector('#basket [name=code]');
}

/** The call that does what this button does without scripts. */
export function callOf({ name, value: id }: HTMLButtonElement): CartCall | undefined {
  const calls: Record<string, CartCall> = {
    remove: ['/api/cart/update', { line: id, quantity: 0 }],
    undo: ['/api/cart/undo', {}],
    gift: ['/api/cart/gift', { id }],
    drop_gift: ['/api/cart/gift', {}],
    service: ['/api/cart/service', { id }],
    drop_service: ['/api/cart/service', { id, remove: 1 }],
    drop_voucher: ['/api/cart/voucher', { code: '' }],
  };
  return calls[name];
}
