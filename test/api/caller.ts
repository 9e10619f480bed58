import { DESCRIPTIONS } from '../../src/web/api/descriptions';

/** The calls that have been made and checked, by name. */
export const checked = new Set();

/** The list that an answer is or holds. */
function listIn(json, schema) {
  return schema.type === 'record' ? Object.values(json) : (json.items ?? json.list ?? json);
}

function encode(fields) {
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    [value].flat().map((each) => [name, each]),
  );
  if (!pairs.some(([, value]) => value instanceof File)) return new URLSearchParams(pairs);
  const parts = new FormData();
  for (const [name, value] of pairs) parts.append(name, value);
  return parts;
}

/**
 * Makes a call by its name in the route table; a field `:id` fills that part of the path. The
 * answer must be a success of exactly the published shape, and a list must not be empty.
 */
export async function call(visitor, name, given = {}, headers = {}) {
  const [method, pattern] = name.split(' ');
  const path = pattern.replace(/:\w+/g, (part) => given[part]);
  const fields = encode(
    Object.fromEntries(Object.entries(given).filter(([key]) => !key.startsWith(':'))),
  );
  const reply = await (method === 'GET'
    ? visitor.get(`${path}?${fields}`, { headers })
    : visitor.request(path, { method, headers, body: fields }));

  const { answer, statuses = { 200: '' } } = DESCRIPTIONS.get(name);
  if (!(reply.status in statuses))
    throw new Error(`${name} answered ${reply.status}: ${reply.text}`);
  checked.add(name);
  if (typeof answer === 'string') return reply;

  const { json } = reply;
  const { data, error } = answer.safeParse(json);
  // Parsing drops unknown fields, so the comparison finds those that are not published.
  expect({ name, faults: error?.issues, answer: json }).toEqual({ name, answer: data });
  expect({ name, list: listIn(json, answer) }).not.toEqual({ name, list: [] });
  return json;
}
