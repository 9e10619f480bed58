import type { Language } from '../../../src/common/markets';
import type { IconName } from '../../../src/ui/icon-names';

export const ADMIN_LANGUAGES: readonly Language[] = ['sk', 'cs', 'en'];

export interface SectionGroup {
  name: string;
  icon: IconName;
  /** Each is the last part of an address, and of its text under `admin.nav`. */
  sections: string[];
}

export const NAVIGATION: SectionGroup[] = [
  {
    name: 'sales',
    icon: 'package',
    sections: ['orders', 'dispatch', 'invoices', 'bank', 'withdrawals', 'claims', 'reports'],
  },
  {
    name: 'catalog',
    icon: 'boxes',
    sections: [
      'products',
      'categories',
      'attributes',
      'options',
      'sales',
      'price-lists',
      'stock',
      'suppliers',
      'supplier-feeds',
      'buying',
    ],
  },
  {
    name: 'people',
    icon: 'users',
    sections: ['customers', 'sellers', 'messages', 'reviews', 'subscribers', 'watchdogs'],
  },
  {
    name: 'promotion',
    icon: 'megaphone',
    sections: [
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
    ],
  },
  {
    name: 'content',
    icon: 'book-open',
    sections: [
      'home',
      'menus',
      'guides',
      'pages',
      'attachments',
      'streams',
      'member-posts',
      'votes',
    ],
  },
  {
    name: 'files',
    icon: 'folder',
    sections: ['imports', 'undo', 'feeds', 'redirects', 'accounting'],
  },
  {
    name: 'shop',
    icon: 'settings',
    sections: [
      'settings',
      'mails',
      'staff',
      'api-tokens',
      'webhooks',
      'log',
      'jobs',
      'backups',
      'books',
    ],
  },
];
