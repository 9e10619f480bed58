/** The cart as the JSON calls answer it. Amounts are major units. */

/** The browser storage key of the page where something was last added. */
export const LAST_ADD_LOCATION = 'lastCartAddLocation';

export const MOST_PER_ADD = 99;
export const MOST_PER_LINE = 999;

export interface CartItemJson {
  /** The product's id, which the update call takes. */
  id: number;
  name: string;
  quantity: number;
  price_active: number;
  price_is_b2c: boolean;
  total: number;
  /** Pieces in stock; null when it never runs out. */
  product_quantity: number | null;
  product_cart_limit: number | null;
  manufactured: boolean;
  /** Set when the line holds more than can be had. */
  available: number | null;
  product: {
    id: number;
    type: string;
    category: string | null;
    categoryCanonical: string | null;
    slug: string;
    url: string;
    image_medium: string | null;
  };
}

export interface CartJson {
  quantity: number;
  items: CartItemJson[];
  services: { group: string; id: number; price: number }[];
  voucher: { code: string; type: number; value: number; applicablePrice: number } | null;
  subtotal: number;
  voucher_price: number;
  price_shipping: number;
  price_alignment: number;
  total: number;
  currency: string;
  company: number | null;
  payment: number | null;
  package_location: string | null;
  messages: string[];
}
