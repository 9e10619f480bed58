import type { GiftMotivationJson } from '../web/cart/answers';
import type { Country } from './markets';
import type { Currency } from './money';
import type { Role } from './roles';

/** The content of `<script id="page-defaults">` on every storefront page. */
export interface PageDefaults {
  currency: { code: Currency; symbol: string; round: number };
  isLogged: boolean;
  loggedUsername: string | null;
  loggedFirstname: string | null;
  loggedRoles: Role[];
  cart: { quantity: number; total: number; url_index: string; url_update: string };
  shipping: { country: Country; url_select: string };
  gift: { url_index: string };
  motivations: GiftMotivationJson[];
}
