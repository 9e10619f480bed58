export const SELLER_PATHS = {
  shop: '/moje/udaje-obchodu',
  products: '/moje/produkty',
  sales: '/moje/predaje',
  statement: '/moje/predaje/vykaz',
  messages: '/moje/spravy',
} as const;

export const MOST_SELLER_PRODUCTS = 10;

export const SELLER_IMAGE_TYPES = 'image/jpeg,image/png,image/gif,image/webp';

const MEGABYTE = 1024 * 1024;
export const LARGEST_SHOP_IMAGE = MEGABYTE;
export const LARGEST_PRODUCT_IMAGE = 5 * MEGABYTE;
export const LARGEST_PDF = 10 * MEGABYTE;

/** The `visible` of a seller's product. */
export const PRODUCT_STATE = { rejected: 0, hidden: 1, approved: 2, pending: 4 } as const;
export type ProductState = (typeof PRODUCT_STATE)[keyof typeof PRODUCT_STATE];

export const COMMISSION_MODE = { percent: 1, amount: 2 } as const;

export function sellerPath(slug: string): string {
  return `/obchod/${slug}`;
}
