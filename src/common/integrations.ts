import type { Section } from './rights';

/** The API that other programs use with a token. */
export const API_ROOT = '/api/admin/v1';

export const TOKENS_PATH = '/admin/api-tokens';

export const LONGEST_TOKEN_NAME = 60;

/** The sections that open a call or a field. The others would give a token nothing. */
export const API_SECTIONS: readonly Section[] = [
  'orders',
  'dispatch',
  'invoices',
  'payments',
  'products',
  'stock',
  'customers',
  'marketing',
  'reports',
];

/** Of each token, from whatever address. */
export const TOKEN_LIMIT = { times: 1500, seconds: 60 };

export function isApiPath(path: string): boolean {
  return `${path}/`.startsWith(`${API_ROOT}/`);
}
