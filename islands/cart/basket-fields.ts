/** Reads step 1's form for the `CartEditor` island. */

export type CartCall = [path: string, body: Record<string, string | number>];

const QUANTITY_PREFIX = 'quantity_';

export function isQuantityField(field: HTMLInputElement): boolean {
  return field.name.startsWith(QUANTITY_PREFIX);
}

export function lineOf(field: HTMLInputElement): string {
  return field.name.slice(QUANTITY_PREFIX.length);
}

/** Nothing, unless the field holds a whole number above zero. */
export function quantityIn(field: HTMLInputElement): number | undefined {
  const quantity = /^\d+([.,]0*)?$/.test(field.value.trim()) ? parseInt(field.value, 10) : 0;
  return quantity > 0 ? quantity : undefined;
}

/** A field's default is what the server is known to have. */
export function unsavedFields(root: Element | null | undefined): HTMLInputElement[] {
  const fields = root?.querySelectorAll<HTMLInputElement>('#basket input:not([type=hidden])') ?? [];
  return [...fields].filter((field) => field.value !== field.defaultValue);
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
