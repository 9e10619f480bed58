/** Which right opens which address of the back office. Routes, menus, links and Today all ask here. */
import { type Right, SECTIONS, type Section, holds } from './rights';
import type { Task } from './tasks';

/** A bare section asks for reading on a GET, and for changing otherwise. */
type Need = Section | Right;

/**
 * Addresses after `/admin/` or `/api/admin/`, each with all that lies under it. `*` is any one part,
 * the longest match decides, and of several needs one is enough.
 */
const NEEDS: Record<string, Need | Need[]> = {
  me: 'staff',
  search: 'staff',
  'product-suggestions': 'staff',
  'category-suggestions': 'staff',
  'text-pictures': ['products', 'content', 'marketing'],

  orders: 'orders',
  'orders/bulk': ['orders', 'dispatch'],
  'orders/new': 'orders:write',
  'orders/*/*': 'orders:write',
  'orders/*/note': ['orders', 'dispatch'],
  'orders/*/deliver': ['orders', 'dispatch'],
  'orders/*/pay': ['orders', 'payments'],
  'orders/*/reverse': ['orders:write', 'payments:write'],
  'orders/*/surplus': ['orders', 'payments'],
  'orders/*/refunds': ['orders', 'payments'],
  'orders/*/problems': ['orders', 'payments'],
  'old-orders': 'orders',
  dispatch: 'dispatch',
  claims: 'claims',
  withdrawals: 'claims',

  invoices: 'invoices',
  accounting: 'invoices',
  bank: 'payments',
  'gift-cards': 'payments',
  // Whoever has a card's code can spend it, and the PDF shows the code.
  'gift-cards/issue': 'admin',
  'gift-cards/*/pdf': 'admin',
  'gift-cards/sell': 'products:write',

  products: 'products',
  'product-pictures': 'products',
  categories: 'products',
  attributes: 'products',
  options: 'products',
  sales: 'products',
  'price-lists': 'products',
  stock: 'stock',
  'stock/receipt': 'stock:write',
  'stock/receipt/prices': 'reports',
  'stock/low-level': 'settings',
  suppliers: 'reports',
  'supplier-feeds': 'reports',
  buying: 'reports',
  reports: 'reports',

  customers: 'customers',
  messages: 'customers',
  reviews: 'customers',
  watchdogs: 'customers',
  subscribers: 'customers',
  sellers: 'sellers',
  influencers: 'sellers',

  vouchers: 'marketing',
  'vouchers/batch': 'marketing:write',
  'three-for-two': 'marketing',
  gifts: 'marketing',
  services: 'marketing',
  'point-items': 'marketing',
  'coupon-offers': 'marketing',
  searches: 'marketing',
  feeds: 'marketing',

  home: 'content',
  menus: 'content',
  guides: 'content',
  pages: 'content',
  attachments: 'content',
  banners: 'content',
  overlays: 'content',
  streams: 'content',
  'member-posts': 'content',
  votes: 'content',
  redirects: 'content',
  'redirects/upload': 'content:write',

  imports: 'imports',
  undo: 'imports',
  // It holds the purchase prices.
  'imports/products.csv': 'reports',

  settings: ['settings', 'content', 'marketing'],
  // A page of settings may hold a key, an account or an address that mail goes to.
  'settings/*': 'admin',
  'settings/look': 'content',
  'settings/analytics': 'marketing',
  'settings/loyalty': 'marketing',
  'settings/markets': 'settings',
  mails: 'settings',
  'settings/prices': 'settings',
  'settings/delivery': 'settings',
  'settings/days': 'settings',
  'settings/deadlines': 'settings',

  staff: 'admin',
  'api-tokens': 'admin',
  webhooks: 'admin',
  log: 'admin',
  jobs: 'admin',
  backups: 'admin',
  books: 'admin',
};

export const OWN_ACCESS_PATH = '/admin/me';
export const OFFICE_SEARCH_PATH = '/admin/search';

const OFFICE_PATH = /^(?:\/api)?\/admin(?:\/([^?#]*))?(?:$|[?#])/;

const weightOf = (parts: string[]): number =>
  parts.length * 10 - parts.filter((part) => part === '*').length;

const RULES = Object.entries(NEEDS)
  .map(([pattern, needs]) => ({ parts: pattern.split('/'), needs: [needs].flat() }))
  .sort((one, other) => weightOf(other.parts) - weightOf(one.parts));

const isSection = (need: Need): need is Section => SECTIONS.some((section) => section === need);

export function isOfficePath(path: string): boolean {
  return OFFICE_PATH.test(path);
}

/** Any one of them is enough. None for an address that the table lacks. */
export function rightsFor(method: string, path: string): Right[] {
  const match = OFFICE_PATH.exec(path);
  if (!match) return [];
  const parts = (match[1] ?? '').split('/').filter(Boolean);
  if (parts.length === 0) return ['staff'];
  const rule = RULES.find((each) =>
    each.parts.every((part, index) => parts[index] && (part === '*' || part === parts[index])),
  );
  const level = method === 'GET' && !parts.includes('new') ? 'read' : 'write';
  return (rule?.needs ?? []).map((need): Right => (isSection(need) ? `${need}:${level}` : need));
}

/** `path` is a route's pattern or an address, without the language prefix. */
export function mayAsk(held: readonly Right[], method: string, path: string): boolean {
  return holds(held, 'admin') || rightsFor(method, path).some((right) => holds(held, right));
}

/** A task is for those who can open its page and do the work there. */
export function isTaskFor(held: readonly Right[], { path, right }: Task): boolean {
  return mayAsk(held, 'GET', path) && (right ? holds(held, right) : mayAsk(held, 'POST', path));
}
