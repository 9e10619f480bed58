export const VAT_CLASSES = ['standard', 'reduced', 'lower', 'books', 'zero'] as const;
export type VatClass = (typeof VAT_CLASSES)[number];

/**
 * `domestic`: Slovak rates. `oss`: the delivery country's rates on the same gross prices.
 * `exempt`: net prices for a business in another member state. `none`: the shop is no VAT payer.
 */
export const TAX_REGIMES = ['domestic', 'oss', 'exempt', 'none'] as const;
export type TaxRegime = (typeof TAX_REGIMES)[number];

/** What VIES answered for a buyer's VAT number, kept as the proof of an exempt supply. */
export interface VatProof {
  vatNumber: string;
  name: string;
  /** VIES gives one only when the shop names its own number. */
  requestId: string;
  checkedAt: number;
}
