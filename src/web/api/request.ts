import { z } from 'zod';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { translator } from '../../platform/translations';
import { viewerOf } from '../../shop/catalog';
import type { Route } from '../core/route';
import type { Visit } from '../core/visit';
import type { CallDescription } from './description';
import { type Components, type JsonSchema, linkTo, toJsonSchema } from './json-schema';

export const PATH_PARAMETER = /:(\w+)/g;

const FORM = 'application/x-www-form-urlencoded';

/** A schema that depends on the visit is described as a Slovak guest meets it. */
function inputOf({ input = z.object({}) }: Route): z.ZodType {
  if (typeof input !== 'function') return input;
  const viewer = viewerOf(DEFAULT_LANGUAGE);
  return input({ viewer, t: translator(DEFAULT_LANGUAGE), body: {} } as Visit);
}

function fieldsOf(route: Route, { fields = {} }: CallDescription): JsonSchema {
  const parts = [inputOf(route), z.object(fields)].map((part) => toJsonSchema(part, {}));
  const required = parts.flatMap((part) => part.required ?? []);
  return {
    type: 'object',
    properties: { ...parts[0]?.properties, ...parts[1]?.properties },
    ...(required.length > 0 && { required: [...new Set(required)] }),
  };
}

function pathParameters({ path }: Route): object[] {
  return [...path.matchAll(PATH_PARAMETER)].map(([part, name]) => {
    // A branch's id is a carrier's code.
    const isId = name === 'id' && !path.includes(`${part}.json`);
    const isNumber = isId || path.includes(`/orders/${part}`);
    return { name, in: 'path', required: true, schema: { type: isNumber ? 'integer' : 'string' } };
  });
}

const IDEMPOTENCY = { 'Idempotency-Key': 'A repeat with the same key gets the first answer' };

function headerParameters({ access, method }: Route, { headers }: CallDescription): object[] {
  const takesKey = access === 'token' && method !== 'GET';
  return Object.entries({ ...(takesKey && IDEMPOTENCY), ...headers }).map(
    ([name, description]) => ({
      name,
      in: 'header',
      description,
      schema: { type: 'string' },
    }),
  );
}

function queryParameters({ properties = {}, required = [] }: JsonSchema): object[] {
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    ...(required.includes(name) && { required: true }),
    ...(isObject(schema) ? { content: { 'application/json': { schema } } } : { schema }),
  }));
}

function isObject(schema: JsonSchema | boolean): boolean {
  return typeof schema === 'object' && schema.type === 'object';
}

/** `POST /api/cart/add` is `postCartAdd`. */
export function operationId({ method, path }: Route): string {
  const words = path.replace('/api/', '').replaceAll(':', 'by-').split(/\W+/);
  const capitalized = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return method.toLowerCase() + capitalized.join('');
}

function contentOf(route: Route, fields: JsonSchema, schemas: Components): object | undefined {
  const { upload } = route;
  const { properties = {} } = fields;
  if (upload) {
    const file = { type: 'string', contentMediaType: 'application/octet-stream' };
    const files = Object.fromEntries(Object.keys(upload.fields).map((name) => [name, file]));
    const withFiles = { ...fields, properties: { ...properties, ...files } };
    return { 'multipart/form-data': { schema: withFiles } };
  }
  if (Object.keys(properties).length === 0) return undefined;
  const name = `${operationId(route)}Input`;
  schemas[name] = fields;
  const schema = linkTo(name);
  const takesForm = route.access !== 'token';
  return { 'application/json': { schema }, ...(takesForm && { [FORM]: { schema } }) };
}

/** An operation's `parameters` and `requestBody`. */
export function describeRequest(route: Route, call: CallDescription, schemas: Components): object {
  const fields = fieldsOf(route, call);
  const isRead = route.method === 'GET';
  const parameters = [
    ...pathParameters(route),
    ...headerParameters(route, call),
    ...(isRead ? queryParameters(fields) : []),
  ];
  const content = isRead ? undefined : contentOf(route, fields, schemas);
  return {
    ...(parameters.length > 0 && { parameters }),
    ...(content && { requestBody: { required: Boolean(fields.required), content } }),
  };
}
