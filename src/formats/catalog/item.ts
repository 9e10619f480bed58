import type { Day, Instant } from '../../common/dates';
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

/** In the currency of its item's price, and with or without VAT like it. Both days count whole. */
export interface ItemSale {
  price: number;
  /** Comes off the price once VAT is in it. */
  less?: number;
  from?: Day;
  to?: Day;
}

/** Major units. A surcharge that is given in one currency follows the rate in the other. */
export interface NamedSurcharge {
  names: Partial<Record<Language, string>>;
  euros?: number;
  crowns?: number;
}

/** A choice, or with a `maxLength` a typed text, which has a surcharge of its own. */
export interface ItemOption extends NamedSurcharge {
  isRequired: boolean;
  maxLength: number | null;
  choices: NamedSurcharge[];
  isNet?: boolean;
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
  /** How many of each part, where that is not one. */
  partQuantities?: number[];
  isGiftCard?: boolean;
  name?: string;
  /** It comes from a file in this second language, and changes only that language and its market. */
  language?: Language;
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
  /** Null ends a sale that an earlier import began. */
  sale?: ItemSale | null;
  /** Without VAT, in the file's currency. */
  purchasePrice?: number;
  stock?: number | null;
  /** Paths of names. The first is the canonical one. */
  categories?: string[][];
  /** Only the attributes named here are replaced. */
  parameters?: Parameter[];
  tags?: string[];
  ribbons?: string[];
  /** For a file that knows only some ribbons: the others stay. */
  flags?: Record<string, boolean>;
  options?: ItemOption[];
  relatedCodes?: string[];
  /** Search finds it by these too. They are added to those that it has. */
  furtherCodes?: string[];
  images?: string[];
  /** What the pictures show, by their addresses. */
  imageTexts?: Record<string, string>;
  /** Its page in the old shop. */
  url?: string;
  /** The old shop's own code, where a feed gives it beside its id. */
  productNumber?: string;
}

export interface CatalogFile {
  format: string;
  /** The keys of the price lists that its columns name. */
  priceLists?: string[];
  /** Another shop's price lists by key, with their names. It fills as the file is read. */
  ownLists?: Map<string, string>;
  /** What the file calls a field, for faults that are found after reading. */
  columnOf(field: 'code' | 'name' | 'price' | 'vat' | 'parent_code'): string;
  /** The same for any other field, in a format whose headers vary. */
  headerOf?(field: string): string | undefined;
  /** Yields the readable items, and reports the others. */
  items(findings: Findings): AsyncIterable<CatalogItem>;
}

export interface CatalogReadOptions {
  /** The native columns that will be taken, when not all are. */
  only?: string[];
  /** Undefined when the operator has not said. */
  currency?: Currency;
  vat?: number;
  net?: boolean;
  map?: ColumnMap;
  /** Decides which of a Google feed's sale prices are in effect. Without it, none is read. */
  now?: Instant;
  /** The file is read for its addresses or its texts, so its currency need not be known. */
  withoutPrices?: boolean;
}

/** Undefined when the file is not in this reader's format. */
export type CatalogReader = (
  source: Source,
  options: CatalogReadOptions,
) => CatalogFile | undefined;
