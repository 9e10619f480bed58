import { readFileSync } from 'node:fs';
import { DESCRIPTIONS, callName } from '../../src/web/api/descriptions';
import { describeApi, listCalls } from '../../src/web/api/document';
import { PUBLIC, get } from '../../src/web/core/route';
import { useShop } from '../support/shop';
import { REQUIRED_FIELDS } from './required-fields';

const shop = useShop();
const document = JSON.parse(JSON.stringify(describeApi()));
const { schemas } = document.components;

/** The object that a schema describes, through links, lists and "or null". */
function objectOf(schema) {
  if (schema.$ref) return objectOf(schemas[schema.$ref.split('/').at(-1)]);
  const inner = schema.items ?? schema.anyOf?.[0];
  return inner ? objectOf(inner) : schema;
}

function isRequired(schema, [name, ...rest]) {
  const { required = [], properties } = objectOf(schema);
  return required.includes(name) && (rest.length === 0 || isRequired(properties[name], rest));
}

test('every call has a description, and every description a call', () => {
  expect([...DESCRIPTIONS.keys()].sort()).toEqual(listCalls().map(callName).sort());
});

test('a call without a description is named', () => {
  const forgotten = get('/api/forgotten', PUBLIC, () => undefined);
  expect(() => describeApi([forgotten])).toThrow('GET /api/forgotten has no description');
});

test('docs/openapi.json is what `jarmok export openapi` writes', () => {
  expect(JSON.parse(readFileSync('docs/openapi.json', 'utf8'))).toEqual(document);
});

test('a running shop serves the same document', async () => {
  expect((await shop.visitor().get('/api/openapi.json')).json).toEqual(document);
});

test('every link in the document leads somewhere, and no name is made up or used twice', () => {
  const text = JSON.stringify(document);
  const linked = [...text.matchAll(/"#\/components\/schemas\/(\w+)"/g)].map(([, name]) => name);
  expect([...new Set(linked)].sort()).toEqual(Object.keys(schemas));
  expect(linked.filter((name) => name.startsWith('_'))).toEqual([]);
  const ids = text.match(/"operationId":"\w+"/g);
  expect(new Set(ids).size).toBe(listCalls().length);
});

test('the order form requires the fields that an empty one is refused for', async () => {
  const { fields } = (await shop.visitor().post('/api/cart/submit')).json;
  expect(schemas.postCartSubmitInput.required).toEqual(Object.keys(fields));
  expect(schemas.postCartSubmitInput.properties.userNote).toEqual({
    type: 'string',
    maxLength: 1000,
  });
});

test('an address takes a number in the type that an answer gives it', () => {
  const typeOf = (list) =>
    document.paths[`/api/admin/v1/${list}/{number}`].get.parameters[0].schema.type;
  expect([typeOf('orders'), typeOf('invoices')]).toEqual(
    [schemas.ApiOrder, schemas.ApiInvoice].map(({ properties }) => properties.number.type),
  );
});

test('a call shows who may make it', () => {
  const securityOf = (path) => document.paths[path].get.security;
  expect(securityOf('/api/cart')).toEqual([]);
  expect(securityOf('/api/purchase')).toEqual([{ session: [] }]);
  expect(securityOf('/api/consumer/seller')).toEqual([{ session: ['ROLE_SELLER'] }]);
});

test.each(Object.entries(REQUIRED_FIELDS))('%s always has its promised fields', (name, fields) => {
  const optional = fields
    .split(/\s+/)
    .filter((field) => !isRequired(schemas[name], field.split('.')));
  expect(optional).toEqual([]);
});
