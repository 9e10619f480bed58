import { rightsFor } from '../../common/office-access';
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../common/markets';
import type { Route } from '../core/route';
import { SESSION_COOKIE } from '../core/session';
import { ROUTES } from '../routes';
import { EVENT_PARAMETERS, describeEvents } from '../webhooks/event-answers';
import type { CallDescription } from './description';
import { type Answers, DESCRIPTIONS, TAGS, callName } from './descriptions';
import { type Components, toJsonSchema } from './json-schema';
import { PATH_PARAMETER, describeRequest, operationId } from './request';
import { REFUSAL } from './shapes';

const INFO = {
  title: 'Jarmok',
  version: '1',
  description:
    'The JSON calls of a Jarmok shop. A cookie holds the cart and the sign-in. The prefix of the ' +
    'address chooses the language and the market: `/cs` is Czech and CZK, all others are EUR. ' +
    'The calls under `/api/admin/v1` are for other programs, and take a token instead.',
  license: { name: 'MIT', identifier: 'MIT' },
};

const REFUSED =
  '401 not signed in or no valid token, 403 wrong role or scope, or another site, ' +
  '404 unknown or someone else’s, 409 conflict, 410 an expired cursor, 413 too large, ' +
  '415 not JSON, 422 invalid, 429 too many';

export function listCalls(routes: Route[] = ROUTES): Route[] {
  return routes.filter((route) => route.path.startsWith('/api/'));
}

/** Each entry is one way in, so a call for several roles has one for each. */
function securityOf({ access, method, path, scopes = [] }: Route): object[] {
  if (access === 'token')
    return scopes.length > 0 ? scopes.map((scope) => ({ token: [scope] })) : [{ token: [] }];
  if (access === 'public') return [];
  if (access === 'account') return [{ session: [] }];
  const needs = access === 'office' ? rightsFor(method, path) : access;
  return needs.map((need) => ({ session: [need] }));
}

function responsesOf(call: CallDescription, schemas: Components): object {
  const { answer, statuses = { 200: 'Success' } } = call;
  const content =
    typeof answer === 'string'
      ? { [answer]: {} }
      : { 'application/json': { schema: toJsonSchema(answer, schemas) } };
  const successes = Object.entries(statuses).map(
    ([status, description]) => [status, { description, content }] as const,
  );
  return { ...Object.fromEntries(successes), '4XX': { $ref: '#/components/responses/Refused' } };
}

function operationOf(route: Route, schemas: Components): object {
  const call = DESCRIPTIONS.get(callName(route));
  if (!call) throw new Error(`${callName(route)} has no description in its feature’s answers.ts`);
  const { limit } = route;
  return {
    operationId: operationId(route),
    tags: [call.tag],
    summary: call.summary,
    ...(limit && {
      description: `At most ${limit.times} in ${limit.seconds} s from one network address.`,
    }),
    security: securityOf(route),
    ...describeRequest(route, call, schemas),
    responses: responsesOf(call, schemas),
  };
}

function sortedByName<Value>(record: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The OpenAPI document of every route under `/api`. */
export function describeApi(routes: Route[] = ROUTES): Answers['GET /api/openapi.json'] {
  const schemas: Components = {};
  const paths: Record<string, Record<string, object>> = {};
  for (const route of listCalls(routes)) {
    const operations = (paths[route.path.replace(PATH_PARAMETER, '{$1}')] ??= {});
    operations[route.method.toLowerCase()] = operationOf(route, schemas);
  }
  const refusal = { 'application/json': { schema: toJsonSchema(REFUSAL, schemas) } };
  return {
    openapi: '3.1.0',
    info: INFO,
    servers: LANGUAGES.map((language) => ({
      url: language === DEFAULT_LANGUAGE ? '/' : `/${language}`,
      description: language,
    })),
    tags: TAGS.map((name) => ({ name })),
    paths: sortedByName(paths),
    webhooks: describeEvents(schemas),
    components: {
      parameters: EVENT_PARAMETERS,
      securitySchemes: {
        session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
        token: { type: 'http', scheme: 'bearer' },
      },
      responses: { Refused: { description: REFUSED, content: refusal } },
      schemas: sortedByName(schemas),
    },
  };
}
