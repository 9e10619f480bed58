/** The `webhooks` of the OpenAPI document. */
import { translator } from '../../platform/translations';
import { type Components, toJsonSchema } from '../api/json-schema';
import { MESSAGES } from './answers';

const HEADERS = {
  'webhook-id': 'The same in every repeat of a message',
  'webhook-timestamp': 'Of this attempt, in seconds since 1970',
  'webhook-signature': '`v1,` and the signature, as Standard Webhooks has it',
};

export const EVENT_PARAMETERS = Object.fromEntries(
  Object.entries(HEADERS).map(([name, description]) => [
    name,
    { name, in: 'header', required: true, description, schema: { type: 'string' } },
  ]),
);

export function describeEvents(schemas: Components): Record<string, object> {
  const events = [...MESSAGES].map(([type, message]): [string, object] => {
    const content = { 'application/json': { schema: toJsonSchema(message, schemas) } };
    const post = {
      tags: ['Admin webhooks'],
      summary: translator('en')(`admin-webhooks.event.${type}`),
      security: [],
      parameters: Object.keys(HEADERS).map((name) => ({ $ref: `#/components/parameters/${name}` })),
      requestBody: { required: true, content },
      responses: { '2XX': { description: 'Accepted. After any other answer it is sent again' } },
    };
    return [type, { post }];
  });
  return Object.fromEntries(events);
}
