/** The columns `price:KEY`, for a price list, and `price_from:10`, for a quantity break. */
import type { Currency } from '../../common/money';
import {
  LARGEST_BREAK,
  type PriceTier,
  WHOLESALE_LIST,
  breakQuantityOf,
  breakTier,
} from '../../common/price-tiers';
import { type FileRecord, unreadableFile } from '../faults';
import type { TierPrice } from './item';
import { priceIn } from './values';

const LIST = /^\s*price\s*:\s*(\S.*?)\s*$/i;
const BREAK = /^\s*price[_ ]from\s*:\s*(.*?)\s*$/i;
const QUANTITY = /^\d+([.,]\d{1,3})?$/;

export function priceHeaderOf(tier: PriceTier): string {
  const quantity = breakQuantityOf(tier);
  return quantity === undefined ? `price:${tier}` : `price_from:${quantity}`;
}

/** The header as an export writes it. Undefined for any other column. */
export function priceFieldOf(header: string): string | undefined {
  const key = LIST.exec(header)?.[1]?.toLowerCase();
  if (key) return key === WHOLESALE_LIST ? 'price_wholesale' : `price:${key}`;
  const text = BREAK.exec(header)?.[1];
  if (text === undefined) return undefined;
  return `price_from:${QUANTITY.test(text) ? Number(text.replace(',', '.')) : text}`;
}

export interface PriceColumn {
  field: string;
  tier: PriceTier;
  isList: boolean;
}

export function priceColumnsOf(fields: Iterable<string>): PriceColumn[] {
  return [...fields].flatMap((field): PriceColumn[] => {
    const key = LIST.exec(field)?.[1];
    if (key) return [{ field, tier: key, isList: true }];
    const text = BREAK.exec(field)?.[1];
    if (text === undefined) return [];
    const quantity = QUANTITY.test(text) ? Number(text) : 0;
    if (quantity === 0 || quantity > LARGEST_BREAK)
      throw unreadableFile('breakColumn', { name: field });
    return [{ field, tier: breakTier(quantity), isList: false }];
  });
}

export function readTierPrices(
  row: FileRecord<string>,
  columns: PriceColumn[],
  currency: Currency,
): TierPrice[] {
  return columns.flatMap(({ field, tier }) => {
    const price = row.read(field, priceIn(currency));
    return price === undefined ? [] : { tier, price };
  });
}
