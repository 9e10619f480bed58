import type { Day, Instant } from '../../common/dates';
import type { Picture } from '../../common/images';
import type { Country, Language } from '../../common/markets';
import type { QuantityRule } from '../../common/measures';
import type { Currency, Minor } from '../../common/money';
import type { ProductOption } from '../../common/options';
import type { OwnFields, PlainTexts, SoldFields } from '../../common/product-fields';
import type { VatClass } from '../../common/vat';

/** A wholesale buyer chooses the country of delivery, and may be exempt from VAT. */
export type BuyerTier = 'retail' | 'wholesale';

/** Whom the catalogue is shown to. */
export interface Viewer {
  language: Language;
  currency: Currency;
  country: Country;
  tier: BuyerTier;
  /** The key of the price list that staff have given the account. It goes before the tier's. */
  group?: string | null;
}

export type ByLanguage<Text> = Partial<Record<Language, Text>>;

export type ProductType = 'single' | 'set' | 'attachment' | 'variant';

/** What a unit price is given for. */
export type MeasureUnit = NonNullable<SoldFields['unit']>;

export type VariantViewSetting = Record<'image' | 'id' | 'code' | 'name' | 'tag', boolean>;

interface OtherColumns {
  id: number;
  parent_id: number | null;
  type: ProductType;
  code: string;
  /** The canonical one of its categories. */
  category_id: number | null;
  variant_view_setting: VariantViewSetting | null;
  attachment_id: number | null;
  /** Of an `attachment`: it sells a gift card that is worth its price. */
  is_gift_card: boolean;
  seller_id: number | null;
  /** Rises with every save, so that a form can tell that someone else has saved meanwhile. */
  revision: number;
  created_at: Instant;
  updated_at: Instant;
}

/** A product as it is sold, so a variant with what it inherits. */
export type ProductRow = OtherColumns & SoldFields;

/** A row as it is stored: a variant's is blank where it follows its parent. */
export type OwnRow = OtherColumns & OwnFields;

export type FamilyMember = Pick<ProductRow, 'id' | 'parent_id'>;

export type ProductText = PlainTexts & { name: string };

/** `ribbon` is shown as a badge; `keyword` is only searched. */
export interface ProductTag {
  type: string;
  value: string;
}

export interface ProductPicture extends Picture {
  alt?: string;
  /** Where an import fetched it from. */
  source_url?: string | null;
}

export interface SetPart {
  id: number;
  quantity: number;
}

export interface Amounts {
  amount: Minor;
  /** The same price in EUR, from which points are counted. */
  euros: Minor;
  /** Without VAT, for a customer whose list shows prices so. It is shown, never charged. */
  net: Minor | null;
}

/** The unit price from a quantity on. */
export interface QuantityBreak extends Amounts {
  from: number;
}

export interface Price extends Amounts {
  /** The lowest price of the 30 days before a reduction, while that reduction is announced. */
  prior: Minor | null;
  priorNet: Minor | null;
  /** A wholesale customer sees the retail price, because the product has no other. */
  isRetailFallback: boolean;
  /** It comes from the customer's price list. */
  isOwn: boolean;
  isWholesale: boolean;
  /** Only those that lower this price, the smallest quantity first. */
  breaks: QuantityBreak[];
}

/** A tracked product that may be ordered beyond what is `available`, with a wait of `days`. */
export type BackorderUse = SetPart & { available: number; days: number };

/** A product as one viewer can buy it now: what cards, carts and orders need. */
export interface Offer {
  id: number;
  parentId: number | null;
  type: ProductType;
  code: string;
  ean: string;
  name: string;
  slug: string;
  categoryId: number | null;
  /** It and its parent are shown. Only carts and orders meet one that is not. */
  isVisible: boolean;
  /** Visible variants. A product that has any is not bought itself. */
  variantCount: number;
  /** Only its address leads to it. */
  isUnlisted: boolean;
  /** Its page stays, but it is sold no more, whatever its stock. */
  isDiscontinued: boolean;
  /** Visible, priced, not discontinued and without variants. It may still be sold out. */
  isPurchasable: boolean;
  picture: Picture | null;
  ribbons: string[];
  /** For a product with variants, that of the cheapest. */
  price: Price;
  hasPriceRange: boolean;
  /** The unit that its price and stock are in, and the quantities that can be bought. */
  sold: QuantityRule;
  /** Null when it never runs out, and zero when less than the least quantity is left. */
  stock: number | null;
  /** The tracked products that one piece takes from stock: itself, or a set's parts. */
  stockUse: (SetPart & { available: number })[];
  /** The same, of those that do not limit an order. */
  backorderUse: BackorderUse[];
  /** What can be sent from stock; null when that is not tracked. */
  onHand: number | null;
  parts: SetPart[];
  leadDays: number;
  cartLimit: number | null;
  isManufactured: boolean;
  vatClass: VatClass;
  weightGrams: number | null;
  measure: { unit: MeasureUnit; amount: number } | null;
  options: ProductOption[];
  /** Marked by the owner as excluded from withdrawal. */
  isNoWithdrawal: boolean;
  attachmentId: number | null;
  /** It is sold without VAT, and nothing discounts it. */
  isGiftCard: boolean;
  sellerId: number | null;
  /** The three for two that it is in today. */
  deal?: { id: number; endsOn: Day | null; categories: { name: string; slug: string }[] };
}

export type CategoryType = 'product' | 'blog';

export interface Category {
  id: number;
  parentId: number | null;
  type: CategoryType;
  position: number;
  /** It and all categories above it are shown. */
  isVisible: boolean;
  isInMenu: boolean;
  name: string;
  slug: string;
  /** Without the language prefix. */
  path: string;
  /** Sanitised HTML. */
  description: string;
  /** Sanitised HTML, for below its list. */
  bottomText: string;
  /** Each is empty unless the owner has chosen it. */
  seo: { title: string; description: string };
  picture: Picture | null;
  children: Category[];
}

export interface CategoryTree {
  roots: Category[];
  byId: Map<number, Category>;
  /** Also by former slugs and by those of other languages. */
  bySlug: Map<string, Category>;
}
