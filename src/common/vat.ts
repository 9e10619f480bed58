export const VAT_CLASSES = ['standard', 'reduced', 'lower', 'books', 'zero'] as const;
export type VatClass = (typeof VAT_CLASSES)[number];

/**
 * `domestic`: Slovak rates. `oss`: the delivery country's rates on the same gross prices.
 * `exempt`: net prices for a business in another member state. `none`: the shop is no VAT payer.
 */
export type TaxRegime = 'domestic' | 'oss' | 'exempt' | 'none';
