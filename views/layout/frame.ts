import type { Picture } from '../../src/common/images';
import type { Category } from '../../src/shop/catalog';
import type { Account } from '../../src/shop/customers';

/** What the header and the footer show. */
export interface Frame {
  name: string;
  tagline: string;
  logo: Picture | null;
  email: string;
  phone: string;
  /** The page's path, without the language prefix. */
  path: string;
  query: string;
  categories: Category[];
  account: Account | undefined;
  cart: { quantity: number; total: number };
}
