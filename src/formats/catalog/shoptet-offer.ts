import type { FileRecord, Findings } from '../faults';
import { parseNumber, parsePercent } from '../tables';
import { currencyLike, stockOf, untracked } from './foreign';
import type { CatalogItem, CatalogReadOptions } from './item';
import { parseEan, parseWeight, parseYesNo, priceIn } from './values';

/** What the table and the XML both say of a thing that can be bought, by the table's names. */
export type OfferField =
  | 'price'
  | 'priceRatio'
  | 'currency'
  | 'percentVat'
  | 'ean'
  | 'weight'
  | 'stock'
  | 'negativeAmount';

export function isShown(visibility: string | undefined): boolean | undefined {
  return visibility ? visibility.toLowerCase() === 'visible' : undefined;
}

export function readOffer(
  record: Pick<FileRecord<OfferField>, 'read'>,
  isNet: boolean | undefined,
  options: CatalogReadOptions,
  findings: Findings,
): Partial<CatalogItem> {
  const currency = record.read('currency', currencyLike(options.currency)) ?? options.currency;
  const price = record.read('price', priceIn(currency ?? 'EUR')) ?? undefined;
  if (price !== undefined && !currency) findings.warn('assumedCurrency');
  if (price !== undefined && isNet === undefined && !options.net) findings.warn('assumedGross');
  const ratio = record.read('priceRatio', (text) => parseNumber(text.replace(/[.,]\d{3}$/, '$&0')));
  if (ratio && ratio !== 1) findings.warn('priceRatio');
  const allowsBackorders = record.read('negativeAmount', parseYesNo);
  const grams = record.read('weight', parseWeight);
  return {
    price,
    currency,
    isNet,
    vatRate: record.read('percentVat', parsePercent) ?? undefined,
    ean: record.read('ean', parseEan),
    weight_grams: grams === 0 ? null : grams,
    stock: allowsBackorders ? untracked(findings) : record.read('stock', stockOf(findings)),
  };
}
