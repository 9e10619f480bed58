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

/** A product with variants shows figures of theirs, and only goods have stock. */
export function hasCell(kind: CellKind, product: { type: string; variant_count: number }): boolean {
  if (product.variant_count > 0) return false;
  return kind === 'price' || ['single', 'variant'].includes(product.type);
}
