import type { Language } from '../../../src/common/markets';
import type { IconName } from '../../../src/ui/icon-names';

export const ADMIN_LANGUAGES: readonly Language[] = ['sk', 'cs', 'en'];

export interface SectionGroup {
  name: string;
  icon: IconName;
  /** Each is the last part of an address, and of its text under `admin.nav`. */
  sections: string[];
}

/** By the owner's jobs, the daily ones first. */
export const NAVIGATION: SectionGroup[] = [
  { name: 'orders', icon: 'package', sections: ['orders', 'dispatch', 'withdrawals', 'claims'] },
  {
    name: 'money',
    icon: 'wallet',
    sections: ['invoices', 'bank', 'gift-cards', 'reports', 'accounting'],
  },
  {
    name: 'catalog',
    icon: 'layout-grid',
    sections: ['products', 'categories', 'attributes', 'options', 'price-lists'],
  },
  { name: 'stock', icon: 'boxes', sections: ['stock', 'buying', 'suppliers', 'supplier-feeds'] },
  {
    name: 'people',
    icon: 'users',
    sections: ['customers', 'messages', 'reviews', 'watchdogs', 'sellers'],
  },
  {
    name: 'discounts',
    icon: 'tag',
    sections: [
      'sales',
      'vouchers',
      'three-for-two',
      'gifts',
      'services',
      'point-items',
      'coupon-offers',
    ],
  },
  {
    name: 'marketing',
    icon: 'megaphone',
    sections: [
      'subscribers',
      'feeds',
      'banners',
      'overlays',
      'influencers',
      'searches',
      'redirects',
    ],
  },
  {
    name: 'content',
    icon: 'book-open',
    sections: [
      'home',
      'menus',
      'pages',
      'guides',
      'attachments',
      'streams',
      'member-posts',
      'votes',
    ],
  },
  {
    name: 'data',
    icon: 'folder',
    sections: ['imports', 'undo', 'backups', 'books', 'log', 'jobs'],
  },
  {
    name: 'shop',
    icon: 'settings',
    sections: ['settings', 'mails', 'staff', 'api-tokens', 'webhooks'],
  },
];

/** Screens that are reached from a section's page, with the texts that name them in the search. */
export const INNER_SCREENS: Record<string, string> = {
  'orders/new': 'admin-orders.phone.title',
  'invoices/series': 'admin-orders.series.title',
  'invoices/debtors': 'admin-credit.tab.debtors',
  'invoices/open': 'admin-credit.tab.open',
  'invoices/terms': 'admin-credit.title',
  'claims/types': 'admin-claims.types.title',
  'gift-cards/issue': 'admin-gift-cards.issue.title',
  'gift-cards/sell': 'admin-gift-cards.sell.title',
  'stock/receipt': 'admin-stock.receipt',
  'stock/movements': 'admin-stock.movements',
  'sellers/commissions': 'admin-sellers.commissions.title',
  'vouchers/batch': 'admin-promotions.batch.title',
  'feeds/categories': 'admin-feeds.categories',
  'feeds/carriers': 'admin-feeds.carriers',
  'searches/synonyms': 'admin-search.synonyms.title',
  'redirects/missing': 'admin-redirects.missing.title',
  'redirects/check': 'admin-move-check.title',
  'imports/move': 'admin-moves.title',
  'backups/bucket': 'admin-backups.offsite.title',
  'settings/doctor': 'admin-doctor.title',
};
