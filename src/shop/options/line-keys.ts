/** Lines with different options are different lines, in a cart and in an order. */
import { type ChosenOption, type Selection, selectionOf } from '../../common/options';
import { sha256 } from '../../platform/tokens';
import type { SetPart } from '../catalog';

const KEY_LENGTH = 16;

/** A quantity of the product `id`. */
export interface WantedLine extends SetPart {
  options?: Selection;
}

/** Empty without options. An object lists whole-number keys in order, however it was made. */
export function selectionKey(selection: Selection = {}): string {
  if (Object.keys(selection).length === 0) return '';
  return sha256(JSON.stringify(selection)).slice(0, KEY_LENGTH);
}

/** Without options it is the product's id. */
export function lineKey({ id, options }: Pick<WantedLine, 'id' | 'options'>): string {
  const key = selectionKey(options);
  return key ? `${id}-${key}` : String(id);
}

interface FrozenLine {
  product_id: number | null;
  quantity: number;
  options: ChosenOption[];
}

export function wantedLineOf({ product_id, quantity, options }: FrozenLine): WantedLine {
  const line = { id: product_id ?? 0, quantity };
  return options.length > 0 ? { ...line, options: selectionOf(options) } : line;
}

/** It outlasts a correction, which gives every line of the order a new id. */
export function orderLineKey(line: FrozenLine): string {
  return lineKey(wantedLineOf(line));
}
