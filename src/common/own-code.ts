/** Shoptet has no code for a product with variants, so its import makes one that nobody has seen. */
export function hasOwnCode({ code }: { code: string }): boolean {
  return !code.startsWith('shoptet-');
}
