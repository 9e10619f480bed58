import { isMeasure } from '../../common/measures';
import type { FileRecord, Findings } from '../faults';
import { parseNumber, parsePercent, within } from '../tables';
import { currencyLike, stockOf } from './foreign';
import type { CatalogItem, CatalogReadOptions } from './item';
import { parseQuantity, saleUnitNamed } from './measure-cells';
import { readSupply } from './shoptet-availability';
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
  | 'unit'
  | 'negativeAmount'
  | 'availabilityInStock'
  | 'availabilityOutOfStock';

export function readVisibility(text = ''): Pick<CatalogItem, 'visible' | 'unlisted'> {
  const unlisted = text.toLowerCase() === 'detailonly';
  return text ? { visible: unlisted || text.toLowerCase() === 'visible', unlisted } : {};
}

/** Shoptet lets stock fall below zero. */
function measuredStock(text: string): number {
  return within(Math.max(0, parseQuantity(text)), 0, 1e9);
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
  const unit = record.read('unit', saleUnitNamed) ?? undefined;
  const supply = {
    stock: record.read('stock', isMeasure(unit) ? measuredStock : stockOf(findings)),
    allowsNegative: record.read('negativeAmount', parseYesNo),
    textInStock: record.read('availabilityInStock', String) ?? undefined,
    textSoldOut: record.read('availabilityOutOfStock', String) ?? undefined,
  };
  const grams = record.read('weight', parseWeight);
  return {
    price,
    sold_by: isMeasure(unit) ? unit : undefined,
    currency,
    isNet,
    vatRate: record.read('percentVat', parsePercent) ?? undefined,
    ean: record.read('ean', parseEan),
    weight_grams: grams === 0 ? null : grams,
    ...readSupply(supply, findings),
  };
}
