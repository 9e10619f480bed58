/** SQL for the end of a product's address, from its row of `product_texts`: a chosen one wins. */
export function addressSlug(texts: string): string {
  return `coalesce(nullif(${texts}.own_slug, ''), ${texts}.slug)`;
}
