/** The API that other programs use with a token. */
export const API_ROOT = '/api/admin/v1';

export const TOKENS_PATH = '/admin/api-tokens';

/** Of each token, from whatever address. */
export const TOKEN_LIMIT = { times: 1500, seconds: 60 };

export function isApiPath(path: string): boolean {
  return `${path}/`.startsWith(`${API_ROOT}/`);
}
