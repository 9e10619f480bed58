import { API_ROOT } from '../../src/common/integrations';
import { SECTION_RIGHTS } from '../../src/common/rights';
import { addToken } from '../../src/shop/integrations';
import { DESCRIPTIONS } from '../../src/web/api/descriptions';

function descriptionOf(method, path) {
  const fits = (name) =>
    new RegExp(`^${name.replace(/:\w+/g, '[^/]+')}$`).test(`${method} ${path.split('?')[0]}`);
  return DESCRIPTIONS.get([...DESCRIPTIONS.keys()].find(fits));
}

/** Parsing drops unknown fields, so the comparison finds those that are not published. */
function expectPublishedShape(method, path, reply) {
  const { answer, statuses = { 200: '' } } = descriptionOf(method, path);
  expect(Object.keys(statuses)).toContain(String(reply.status));
  if (typeof answer === 'string') return;
  const { data, error } = answer.safeParse(reply.json);
  expect({ path, faults: error?.issues, answer: reply.json }).toEqual({ path, answer: data });
}

/**
 * A program with a new token, by default of every scope. Paths are those after `/api/admin/v1`.
 * Each success is held against its OpenAPI description.
 */
export async function apiClient(shop, scopes = SECTION_RIGHTS, name = 'Sklad') {
  const { id, secret } = await addToken(await shop.open(), { name, scopes: [...scopes] });

  async function request(method, path, body?, headers = {}) {
    const reply = await shop.visitor().request(API_ROOT + path, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        authorization: `Bearer ${secret}`,
        ...(body && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    if (reply.status < 300) expectPublishedShape(method, API_ROOT + path, reply);
    return reply;
  }

  return {
    id,
    secret,
    request,
    get: (path, headers?) => request('GET', path, undefined, headers),
    post: (path, body?, headers?) => request('POST', path, body, headers),
    put: (path, body?, headers?) => request('PUT', path, body, headers),
    patch: (path, body?, headers?) => request('PATCH', path, body, headers),
    delete: (path, headers?) => request('DELETE', path, undefined, headers),
  };
}
