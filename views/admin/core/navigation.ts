import type { Language } from '../../../src/common/markets';
import type { IconName } from '../../../src/ui/icon-names';

export const ADMIN_LANGUAGES: readonly Language[] = ['sk', 'cs', 'en'];

export interface Section {
  /** The last part of its address, and of its text under `admin.nav`. */
  name: string;
  isForPackers?: boolean;
}

export interface SectionGroup {
  name: string;
  icon: IconName;
  sections: Section[];
}

const forAdmins = (...names: string[]): Section[] => names.map((name) => ({ name }));
const forStaff = (...names: string[]): Section[] =>
  names.map((name) => ({ name, isForPackers: true }));

export const NAVIGATION: SectionGroup[] = [
  {
    name: 'sales',
    icon: 'package',
    sections: [
      ...forStaff('orders', 'dispatch'),
      ...forAdmins('invoices', 'bank', 'withdrawals', 'claims'),
    ],
  },
  {
    name: 'catalog',
    icon: 'boxes',
    sections: [
      ...forAdmins('products', 'categories', 'attributes', 'options', 'sales', 'price-lists'),
      ...forStaff('stock'),
      ...forAdmins('suppliers'),
    ],
  },
  {
    name: 'people',
    icon: 'users',
    sections: forAdmins('customers', 'sellers', 'messages', 'reviews', 'watchdogs'),
  },
  {
    name: 'promotion',
    icon: 'megaphone',
    sections: forAdmins(
      'vouchers',
      'three-for-two',
      'gift-cards',
      'gifts',
      'services',
      'point-items',
      'coupon-offers',
      'influencers',
      'banners',
      'overlays',
      'searches',
    ),
  },
  {
    name: 'content',
    icon: 'book-open',
    sections: forAdmins('guides', 'pages', 'attachments', 'streams', 'member-posts', 'votes'),
  },
  {
    name: 'files',
    icon: 'folder',
    sections: forAdmins('imports', 'feeds', 'redirects', 'accounting'),
  },
  {
    name: 'shop',
    icon: 'settings',
    sections: forAdmins('settings', 'staff', 'log', 'jobs', 'backups', 'books'),
  },
];
