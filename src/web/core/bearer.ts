import { Refusal } from '../../common/refusal';
import { holds } from '../../common/rights';
import { type ApiToken, recogniseToken } from '../../shop/integrations';
import type { Route } from './route';
import type { Visit } from './visit';

export function bearerSecret({ request }: Visit): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1];
}

export async function requireToken(visit: Visit): Promise<ApiToken> {
  const secret = bearerSecret(visit);
  const token = secret && (await recogniseToken(visit.shop, secret));
  if (token) return token;
  visit.request.res?.setHeader('WWW-Authenticate', 'Bearer');
  const key = secret ? 'admin-integrations.call.badToken' : 'admin-integrations.call.noToken';
  throw new Refusal(401, 'unauthorized', key);
}

export function missingScope(scopes: readonly string[]): Refusal {
  const values = { scopes: scopes.join(', ') };
  return new Refusal(403, 'forbidden', { key: 'admin-integrations.call.noScope', values });
}

export function checkScopes({ scopes = [] }: Route, token: ApiToken): void {
  const isAllowed = scopes.length === 0 || scopes.some((scope) => holds(token.scopes, scope));
  if (!isAllowed) throw missingScope(scopes);
}
