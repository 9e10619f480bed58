/** The cells of the list of products that can be typed in. */
export const CELL_KINDS = ['price', 'stock'] as const;

export type CellKind = (typeof CELL_KINDS)[number];

export function cellName(kind: CellKind, productId: number): string {
  return `${kind}_${productId}`;
}

/** The hidden field with the figure that the cell showed. */
export function seenName(cell: string): string {
  return `seen_${cell}`;
}

/** A product with variants shows their figures, and a gift card's name states its price. */
export function hasCell(
  kind: CellKind,
  product: { type: string; variant_count: number; is_gift_card: boolean },
): boolean {
  if (product.variant_count > 0 || product.is_gift_card) return false;
  return kind === 'price' || ['single', 'variant'].includes(product.type);
}
