/** Addresses that several features link to, without the language prefix. */
import type { Language } from './markets';

export { ownPath, withQuery } from './urls';

export const PATHS = {
  search: '/hladaj',
  guides: '/navody-inspiracie',
  allCategories: '/sitemap',
  reviews: '/recenzie',
  contact: '/napiste-nam',
  guestFavorites: '/oblubene',
  cart: '/nakupny-kosik',
  cartShipping: '/nakupny-kosik/doprava',
  cartDetails: '/nakupny-kosik/objednavka',
  quickOrder: '/nakupny-kosik/rychla-objednavka',
  tracker: '/sledovanie-zasielky',
  signIn: '/moje/prihlasenie',
  signOut: '/moje/odhlasenie',
  signUp: '/registracia',
  account: '/moje/konto',
  admin: '/admin',
} as const;

/** First path segments that belong to the shop itself, so no category or page may take them. */
export const RESERVED_SLUGS: ReadonlySet<string> = new Set([
  ...['sk', 'cs', 'en', 'de', 'ro', 'hu', 'cz'],
  ...['admin', 'api', 'assets', 'connect', 'country', 'data', 'feeds', 'healthz', 'readyz'],
  ...['hladaj', 'moje', 'nakupny-kosik', 'navody-inspiracie', 'oblubene', 'obchod', 'obnova'],
  ...['obnovenie', 'p', 'payment', 'pdf', 'registracia', 'sitemap', 'sledovanie-zasielky'],
  ...['podmienky', 'obchodni-podminky', 'info', 'recenzie', 'reklamacia', 'odstupenie'],
  ...['strazca', 'hlasovanie', 'vysielanie', 'napiste-nam', 'newsletter'],
]);

export function productPath(product: { id: number; slug: string }): string {
  return `/p/${product.id}/${product.slug}`;
}

export function proformaPath(reference: string): string {
  return `${trackerPath(reference)}/zalohova-faktura`;
}

export function trackerPath(reference: string): string {
  return `${PATHS.tracker}/${reference}`;
}

export function termsPath(language: Language): string {
  return language === 'cs' ? '/obchodni-podminky' : '/podmienky';
}
