// The features, and the rule that each has one name in every folder.

/** A feature may import only the features before it. `shop.ts` holds what they all receive. */
export const FEATURES = [
  'settings',
  'shop.ts',
  'mail',
  'journal',
  'webhooks',
  'pricing',
  'customers',
  'catalog',
  'options',
  'suppliers',
  'stock',
  'content',
  'guides',
  'reviews',
  'search',
  'redirects',
  'products',
  'storefront',
  'look',
  'shipping',
  'promotions',
  'gift-cards',
  'companies',
  'credit',
  'cart',
  'orders',
  'old-orders',
  'newsletter',
  'payments',
  'invoices',
  'dispatch',
  'loyalty',
  'favorites',
  'messages',
  'sellers',
  'order-life',
  'gateways',
  'documents',
  'parcels',
  'claims',
  'bank',
  'deadlines',
  'sign-in',
  'staff',
  'watchdog',
  'community',
  'streams',
  'imports',
  'undo',
  'move-check',
  'moves',
  'supplier-feeds',
  'feeds',
  'accounting',
  'integrations',
  'reports',
  'buying',
  'books',
  'backups',
  'privacy',
  'operations',
  'doctor',
];

/** It has pages and scripts, but no rules of its own. */
const ONLY_IN_PAGES = ['analytics'];

/** The folders that are divided by feature, each with what it may hold besides. */
const DIVIDED_FOLDERS = {
  'src/shop': [],
  'src/web/admin': ['core', 'fields'],
  'src/web': ['core', 'layout', 'api', 'system'],
  'views/admin': ['core', 'fields'],
  views: ['layout', 'entries'],
  'islands/admin': ['core', 'fields'],
  islands: ['core', 'layout'],
  'test/admin': [],
  test: [
    'support',
    'common',
    'platform',
    'layout',
    'api',
    'forms',
    'system',
    'demo',
    'faults',
    'fuzz',
    'upgrade',
  ],
  locales: ['admin', 'ui', 'layout', 'fields', 'errors', 'services'],
};

/** What is wrong with the file's place or name, if anything. */
export function nameFault(file) {
  if (/\/(admin-[^/]*|utils|helpers)\.tsx?$/.test(file)) return 'Name the file for what it does.';
  const folder = Object.keys(DIVIDED_FOLDERS).find((each) => file.startsWith(`${each}/`));
  const [name, ...rest] = folder ? file.slice(folder.length + 1).split('/') : [];
  if (rest.length === 0) return undefined;
  const feature = folder === 'locales' ? name.replace(/^admin-/, '') : name;
  const known = [...FEATURES, ...ONLY_IN_PAGES, ...DIVIDED_FOLDERS[folder]];
  return known.includes(feature) ? undefined : `${name} is no feature in scripts/features.js.`;
}
