import { isPresent } from '../../common/lists';
import { type SaleUnit, isMeasure } from '../../common/measures';
import type { Currency } from '../../common/money';
import { toThousandths } from '../../common/quantities';
import type { FileRecord, Findings } from '../faults';
import { parseCount, parseDecimal, parsePercent } from '../tables';
import { currencyLike, cutText, leastQuantity, readSale, stockOf } from './foreign';
import type { CatalogItem, CatalogReadOptions } from './item';
import { saleUnitNamed } from './measure-cells';
import { leadDaysIn, readSupply } from './shoptet-availability';
import { parseCode, parseEan, parseWeight, parseYesNo, priceIn } from './values';

/** What the table and the XML both say of a thing that can be bought: columns, and their elements. */
export const OFFER_FIELDS = {
  price: 'PRICE',
  priceRatio: 'PRICE_RATIO',
  currency: 'CURRENCY',
  percentVat: 'VAT',
  actionPrice: 'ACTION_PRICE',
  actionFrom: 'ACTION_PRICE_FROM',
  actionUntil: 'ACTION_PRICE_UNTIL',
  purchasePrice: 'PURCHASE_PRICE',
  purchasePriceVatRate: 'PURCHASE_VAT',
  purchasePriceIncludingVat: 'PURCHASE_PRICE_INCL_VAT',
  ean: 'EAN',
  productNumber: 'PRODUCT_NUMBER',
  partNumber: 'PART_NUMBER',
  plu: 'PLU',
  externalCode: 'EXTERNAL_CODE',
  externalId: 'EXTERNAL_ID',
  weight: 'WEIGHT',
  stock: 'STOCK',
  stockLocation: 'LOCATION',
  unit: 'UNIT',
  decimalCount: 'DECIMAL_COUNT',
  minimumAmount: 'MINIMAL_AMOUNT',
  maximumAmount: 'MAXIMAL_AMOUNT',
  packageAmount: 'PACKAGE_AMOUNT',
  packageAmountUnit: 'PACKAGE_AMOUNT_UNIT',
  negativeAmount: 'NEGATIVE_AMOUNT',
  availabilityInStock: 'AVAILABILITY_IN_STOCK',
  availabilityOutOfStock: 'AVAILABILITY_OUT_OF_STOCK',
};

type Offer = Pick<FileRecord<keyof typeof OFFER_FIELDS>, 'read'>;

const FURTHER_CODES = ['productNumber', 'partNumber', 'plu', 'externalCode', 'externalId'] as const;
const LONGEST_SHELF = 30;
const MOST_IN_CART = 999;

/** The unit of a unit price, and how many of Shoptet's make one. */
const CONTENT_UNITS = new Map<string, [NonNullable<CatalogItem['unit']>, number]>([
  ['pcs', ['pc', 1]],
  ['ks', ['pc', 1]],
  ['g', ['kg', 1000]],
  ['kg', ['kg', 1]],
  ['ml', ['l', 1000]],
  ['l', ['l', 1]],
  ['cm', ['m', 100]],
  ['m', ['m', 1]],
  ['cm2', ['m2', 10_000]],
  ['m2', ['m2', 1]],
]);

/** An export may put a `$` before each code, so that a spreadsheet keeps its zeros. */
export function parseShoptetCode(text: string): string {
  return parseCode(text.replace(/^\$(?=.)/, ''));
}

function readQuantities(
  record: Offer,
  unit: SaleUnit | undefined,
  findings: Findings,
): Partial<CatalogItem> {
  const decimals = isMeasure(unit) ? record.read('decimalCount', parseCount) : 0;
  const step = 10 ** -Math.max(0, Math.min(decimals ?? 3, 3));
  const most = record.read('maximumAmount', parseDecimal);
  return {
    sold_by: isMeasure(unit) ? unit : undefined,
    quantity_step: isMeasure(unit) && isPresent(decimals) ? toThousandths(step) : undefined,
    quantity_min: leastQuantity(record.read('minimumAmount', parseDecimal), step, findings),
    cart_limit: most && most >= 1 && most <= MOST_IN_CART ? Math.floor(most) : undefined,
  };
}

function readContent(record: Offer): Pick<CatalogItem, 'unit' | 'unit_amount'> {
  const amount = record.read('packageAmount', parseDecimal) ?? 0;
  const [unit, parts = 1] =
    record.read('packageAmountUnit', (text) => CONTENT_UNITS.get(text)) ?? [];
  return unit && amount > 0 && amount <= 1e6 ? { unit, unit_amount: amount / parts } : {};
}

function readPurchasePrice(
  record: Offer,
  currency: Currency,
  { isNet, vatRate }: Pick<CatalogItem, 'isNet' | 'vatRate'>,
): number | undefined {
  const price = record.read('purchasePrice', priceIn(currency));
  if (!price) return undefined;
  const holdsVat = record.read('purchasePriceIncludingVat', parseYesNo) ?? isNet === false;
  const rate = record.read('purchasePriceVatRate', parsePercent) ?? vatRate ?? 0;
  return holdsVat && rate > 0 ? (price * 100) / (100 + rate) : price;
}

function readPrices(
  record: Offer,
  isNet: boolean | undefined,
  options: CatalogReadOptions,
  findings: Findings,
): Partial<CatalogItem> {
  const currency = record.read('currency', currencyLike(options.currency)) ?? options.currency;
  const price = record.read('price', priceIn(currency ?? 'EUR')) ?? undefined;
  if (price !== undefined && !currency) findings.warn('assumedCurrency');
  if (price !== undefined && isNet === undefined && !options.net) findings.warn('assumedGross');
  const ratio = record.read('priceRatio', parseDecimal);
  if (ratio && ratio !== 1) findings.warn('priceRatio');
  const vatRate = record.read('percentVat', parsePercent) ?? undefined;
  return {
    price,
    currency,
    isNet,
    vatRate,
    sale: readSale(record, ['actionPrice', 'actionFrom', 'actionUntil'], currency ?? 'EUR'),
    purchasePrice: readPurchasePrice(record, currency ?? 'EUR', { isNet, vatRate }),
  };
}

export function readOffer(
  record: Offer,
  isNet: boolean | undefined,
  options: CatalogReadOptions,
  findings: Findings,
): Partial<CatalogItem> {
  if (options.withoutPrices) return {};
  const unit = record.read('unit', saleUnitNamed) ?? undefined;
  const supply = {
    stock: record.read('stock', stockOf(findings, unit)),
    allowsNegative: record.read('negativeAmount', parseYesNo),
    textInStock: record.read('availabilityInStock', String) ?? undefined,
    textSoldOut: record.read('availabilityOutOfStock', String) ?? undefined,
  };
  const grams = record.read('weight', parseWeight);
  const codes = FURTHER_CODES.map((field) => record.read(field, parseShoptetCode)).filter(
    isPresent,
  );
  return {
    ...readPrices(record, isNet, options, findings),
    ...readQuantities(record, unit, findings),
    ...readContent(record),
    ean: record.read('ean', (text) => parseEan(parseShoptetCode(text))),
    furtherCodes: codes.length > 0 ? codes : undefined,
    shelf: record.read('stockLocation', (text) => cutText(text, LONGEST_SHELF)) ?? undefined,
    weight_grams: grams === 0 ? null : grams,
    lead_days: leadDaysIn(supply.textInStock),
    ...readSupply(supply, findings),
  };
}
