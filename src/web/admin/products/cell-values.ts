import type { FormValues } from '../../../common/forms';
import { CELL_KINDS, type CellKind, cellName, seenName } from '../../../common/product-cells';
import type { ListedProduct } from '../../../shop/catalog';
import { amountText } from '../core';

export function cellText(kind: CellKind, figure: number | null): string {
  return kind === 'price' ? amountText(figure) : String(figure ?? '');
}

/** The values of the list's cells before anything is typed. */
export function cellValues(products: ListedProduct[]): FormValues {
  const values: FormValues = {};
  for (const product of products) {
    for (const kind of CELL_KINDS) {
      const name = cellName(kind, product.id);
      values[name] = values[seenName(name)] = cellText(kind, product[kind]);
    }
  }
  return values;
}
