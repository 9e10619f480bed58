/** Signing in to GoPay's REST interface, and telling its refusals from its failures. */
import { z } from 'zod';
import { MINUTE, SECOND } from '../../common/dates';
import {
  type ServiceAnswer,
  ServiceFailure,
  below,
  parseJsonAnswer,
  requestService,
} from '../http';
import { GatewayRefusal } from './gateway';

export const SERVICE = 'GoPay';

export interface Login {
  url: string;
  clientId: string;
  secret: string;
}

type Body = object | URLSearchParams;

/** "System error": the request may have taken effect all the same. */
const UNCERTAIN_CODE = 100;

const granted = z.object({ access_token: z.string().min(1), expires_in: z.coerce.number() });
const complaint = z.object({ errors: z.array(z.object({ error_code: z.coerce.number() })).min(1) });

/** The last token, with its end on a clock that is never set. */
let held: { login: string; token: string; until: number } | undefined;

/** An error's text is dropped: it may quote the request. */
export function readAs<Value>(schema: z.ZodType<Value>, answer: ServiceAnswer): Value {
  const { status } = answer;
  const parsed = parseJsonAnswer(SERVICE, answer);
  const code = complaint.safeParse(parsed).data?.errors[0]?.error_code;
  if (code !== undefined && (status >= 500 || status === 429 || code === UNCERTAIN_CODE))
    throw new ServiceFailure(SERVICE, `HTTP ${status} with code ${code}`);
  if (code !== undefined) throw new GatewayRefusal(`${SERVICE}: refused with code ${code}`);
  if (status >= 300) throw new ServiceFailure(SERVICE, `HTTP ${status}`);
  const result = schema.safeParse(parsed);
  if (!result.success) throw new ServiceFailure(SERVICE, 'an unexpected answer');
  return result.data;
}

function send(
  url: string,
  authorization: string,
  body: Body | undefined,
  isUrgent: boolean,
): Promise<ServiceAnswer> {
  const isJson = body !== undefined && !(body instanceof URLSearchParams);
  return requestService(SERVICE, url, {
    method: body ? 'POST' : 'GET',
    headers: {
      Authorization: authorization,
      Accept: 'application/json',
      'Content-Type': isJson ? 'application/json' : 'application/x-www-form-urlencoded',
    },
    body: body instanceof URLSearchParams ? body : body && JSON.stringify(body),
    redirect: 'error',
    isUrgent,
  });
}

async function signIn(login: Login, isUrgent: boolean): Promise<string> {
  const basic = `Basic ${Buffer.from(`${login.clientId}:${login.secret}`).toString('base64')}`;
  const form = new URLSearchParams({ grant_type: 'client_credentials', scope: 'payment-all' });
  const answer = await send(below(login.url, 'oauth2/token'), basic, form, isUrgent);
  const { access_token: token, expires_in: seconds } = readAs(granted, answer);
  const until = performance.now() + seconds * SECOND - MINUTE;
  held = { login: JSON.stringify(login), token, until };
  return token;
}

/** A call that was turned away for its token has done nothing, so it is made again with a new one. */
export async function callGopay(login: Login, path: string, body?: Body): Promise<ServiceAnswer> {
  // A shopper waits for a new payment, and a refund that was not sent could not be told from a lost one.
  const isUrgent = body !== undefined;
  const sendWith = (token: string): Promise<ServiceAnswer> =>
    send(below(login.url, path), `Bearer ${token}`, body, isUrgent);
  if (held?.login === JSON.stringify(login) && performance.now() < held.until) {
    const answer = await sendWith(held.token);
    if (answer.status !== 401 && answer.status !== 403) return answer;
  }
  return sendWith(await signIn(login, isUrgent));
}
