import { ACCOUNT_PATHS } from '../../src/common/account';
import { PATHS } from '../../src/common/paths';
import type { Role } from '../../src/common/roles';
import type { IconName } from '../../src/ui/icon-names';

export interface AccountEntry {
  /** Without the language prefix. */
  path: string;
  /** A translation key. */
  text: string;
  icon: IconName;
  /** Left out when every signed-in customer has the page. */
  role?: Role;
}

export const ACCOUNT_FAVORITES = '/moje/oblubene';

const ACCOUNT_ENTRIES: readonly AccountEntry[] = [
  { path: PATHS.account, text: 'layout.account.overview', icon: 'user' },
  { path: ACCOUNT_PATHS.details, text: 'layout.account.details', icon: 'pencil' },
  { path: ACCOUNT_PATHS.purchases, text: 'layout.account.purchases', icon: 'package' },
  { path: PATHS.quickOrder, text: 'cart.quick.title', icon: 'list', role: 'ROLE_WHOLESALE' },
  { path: '/moje/body', text: 'layout.account.points', icon: 'coins' },
  { path: '/moje/kupony', text: 'layout.account.coupons', icon: 'ticket' },
  { path: ACCOUNT_FAVORITES, text: 'favorites.title', icon: 'heart' },
  { path: ACCOUNT_PATHS.notifications, text: 'customers.messages.title', icon: 'bell' },
  { path: '/moje/produkty', text: 'layout.account.products', icon: 'boxes', role: 'ROLE_SELLER' },
  {
    path: '/moje/predaje',
    text: 'layout.account.sales',
    icon: 'chart-column',
    role: 'ROLE_SELLER',
  },
  {
    path: '/moje/spravy',
    text: 'layout.account.messages',
    icon: 'message-circle',
    role: 'ROLE_SELLER',
  },
  { path: '/moje/udaje-obchodu', text: 'layout.account.shop', icon: 'store', role: 'ROLE_SELLER' },
  {
    path: '/moje/influencer-kupony',
    text: 'layout.account.influencer',
    icon: 'megaphone',
    role: 'ROLE_INFLUENCER',
  },
  { path: '/moje/raketak', text: 'layout.account.story', icon: 'rocket', role: 'ROLE_STORY' },
  { path: ACCOUNT_PATHS.privacy, text: 'privacy.title', icon: 'shield-check' },
];

/** The account's pages for the holder of these roles, in the order of the menu. */
export function accountEntries(roles: readonly Role[]): AccountEntry[] {
  return ACCOUNT_ENTRIES.filter(({ role }) => !role || roles.includes(role));
}
