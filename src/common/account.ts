/** What the server and the browser both know about the account's pages. */

export const ACCOUNT_PATHS = {
  details: '/moje/udaje',
  avatar: '/moje/udaje/fotka',
  purchases: '/moje/objednavky',
  notifications: '/moje/notifikacie',
  privacy: '/moje/sukromie',
} as const;

export const CONTACT_KINDS = ['delivery', 'invoice', 'phone', 'email'] as const;
export type ContactKind = (typeof CONTACT_KINDS)[number];
export type ContactAction = 'create' | 'main' | 'delete';

/** Each list's name in calls, and its section of the page. Addresses share calls by `type`. */
export const CONTACT_LISTS: Record<ContactKind, { call: string; section: string; type?: number }> =
  {
    delivery: { call: 'address', section: 'dorucovacie-adresy', type: 1 },
    invoice: { call: 'address', section: 'fakturacne-adresy', type: 2 },
    phone: { call: 'phone', section: 'telefony' },
    email: { call: 'email', section: 'emaily' },
  };

export const MOST_CONTACTS = 20;
export const LARGEST_AVATAR = 5 * 1024 * 1024;

export function contactCallPath(kind: ContactKind, action: ContactAction): string {
  return `/api/consumer/${CONTACT_LISTS[kind].call}/${action}`;
}

export function contactFormPath(kind: ContactKind, action: ContactAction): string {
  return `${ACCOUNT_PATHS.details}/${CONTACT_LISTS[kind].call}/${action}`;
}
