import type { Instant } from '../../common/dates';
import type { Language } from '../../common/markets';
import type { Currency } from '../../common/money';
import type { PriceTier } from '../../common/price-tiers';
import type { OwnFields, PlainTexts } from '../../common/product-fields';
import type { Findings } from '../faults';
import type { Source } from '../source';
import type { ColumnMap } from '../tables';

export interface Parameter {
  name: string;
  values: string[];
}

/** In a price list or from a quantity, in major units. Null removes it. */
export interface TierPrice {
  tier: PriceTier;
  price: number | null;
}

type PlainValues = OwnFields & PlainTexts;

export type PlainItem = { [Name in keyof PlainValues]?: PlainValues[Name] | null };

export type TextItem = Partial<Record<'name' | keyof PlainTexts, string | null>>;

/** A product as any catalogue file gives it. Undefined leaves a value as it was; null clears it. */
export interface CatalogItem extends PlainItem {
  row: number;
  code: string;
  /** The product that this is a variant of. */
  parentCode?: string | null;
  /** For a file that only says which items belong together: their parent is made from them. */
  group?: string;
  /** The codes of its parts, one piece of each, when a new product is to be a set. */
  partCodes?: string[];
  name?: string;
  /** Its texts in other languages than Slovak. */
  translations?: Partial<Record<Language, TextItem>>;
  /** Major units in the file's currency, not yet rounded. */
  price?: number;
  /** Where the file names it; otherwise the import's own applies. */
  currency?: Currency;
  /** Whether the price lacks VAT, where the file says so. */
  isNet?: boolean;
  priceWholesale?: number | null;
  priceCzk?: number | null;
  tierPrices?: TierPrice[];
  vatRate?: number;
  stock?: number | null;
  /** Paths of names. The first is the canonical one. */
  categories?: string[][];
  /** Only the attributes named here are replaced. */
  parameters?: Parameter[];
  tags?: string[];
  ribbons?: string[];
  images?: string[];
  /** Its page in the old shop. */
  url?: string;
  /** The old shop's own code, where a feed gives it beside its id. */
  productNumber?: string;
}

export interface CatalogFile {
  format: string;
  /** The keys of the price lists that its columns name. */
  priceLists?: string[];
  /** What the file calls a field, for faults that are found after reading. */
  columnOf(field: 'code' | 'name' | 'price' | 'vat' | 'parent_code'): string;
  /** The same for any other field, in a format whose headers vary. */
  headerOf?(field: string): string | undefined;
  /** Yields the readable items, and reports the others. */
  items(findings: Findings): AsyncIterable<CatalogItem>;
}

export interface CatalogReadOptions {
  /** Undefined when the operator has not said. */
  currency?: Currency;
  vat?: number;
  net?: boolean;
  map?: ColumnMap;
  /** Decides which of a Google feed's sale prices are in effect. Without it, none is read. */
  now?: Instant;
  /** A Heureka feed is read for its addresses, so its currency need not be known. */
  withoutPrices?: boolean;
}

/** Undefined when the file is not in this reader's format. */
export type CatalogReader = (
  source: Source,
  options: CatalogReadOptions,
) => CatalogFile | undefined;
