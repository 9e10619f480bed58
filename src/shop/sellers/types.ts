import type { Instant } from '../../common/dates';
import type { Picture } from '../../common/images';
import type { SaleUnit } from '../../common/measures';
import type { Minor } from '../../common/money';
import type { ProductState } from '../../common/sellers';
import type { CommissionTerms } from '../orders';

/** What anyone may know of an approved seller. */
export interface PublicSeller {
  id: number;
  slug: string;
  name: string;
  description: string;
  picture: Picture | null;
}

export interface Seller extends Omit<PublicSeller, 'slug'> {
  account_id: number;
  slug: string | null;
  iban: string;
  company_number: string;
  is_vat_payer: boolean;
  /** Why staff turned the data down; empty once the seller has changed it. */
  rejection: string;
  revision: number;
  activated_at: Instant | null;
  created_at: Instant;
}

export interface SellerProduct {
  id: number;
  sellerId: number;
  revision: number;
  type: 'product' | 'attachment';
  state: ProductState;
  name: string;
  slug: string;
  description: string;
  rejection: string;
  price: Minor;
  picture: Picture | null;
  categoryId: number | null;
  attachmentId: number | null;
  /** The optional ones that the seller chose. */
  chosenTypeIds: number[];
}

/** Amounts are in EUR. A limit that is null does not apply. */
export interface CommissionType extends CommissionTerms {
  id: number;
  name: string;
  optional: boolean;
  active: boolean;
}

/** One product of one order, less what was taken back, in EUR. It holds nothing of the buyer. */
export interface Sale {
  id: number;
  name: string;
  quantity: number;
  sold_by: SaleUnit;
  /** Below `quantity` while pieces wait for the buyer's payment. */
  announced: number;
  worth: Minor;
  commission: Minor;
  available_at: Instant | null;
  created_at: Instant;
  orderNumber: number;
}

export interface GoodsToSupply {
  name: string;
  quantity: number;
  sold_by: SaleUnit;
  since: Instant;
}

/** Goods of an order that a seller has to bring before it can be packed. */
export interface SellersGoods {
  orderId: number;
  seller: string;
  name: string;
}
