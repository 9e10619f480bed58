import { z } from 'zod';
import { type ServiceFault, quoting } from '../../common/service-faults';
import { ServiceFailure, below, parseJsonAnswer, requestService } from '../http';
import { CarrierRefusal } from './carrier';

export interface BalikobotAccount {
  url: string;
  user: string;
  key: string;
}

export const SERVICE = 'Balíkobot';

/** It waits for the carrier's own system before it answers. */
const TIMEOUT_MS = 45_000;
const BAD_DATA = [400, 406, 409, 413];

const FAULTS: Record<number, ServiceFault | undefined> = {
  401: 'wrong user name or password',
  403: 'the account lacks this carrier',
  404: 'an unknown packet',
  405: 'the packet has been handed over already',
  423: 'the keys are for testing only',
};

/** The parcel's own details are at fault, and not the account. */
export class BadDetails extends CarrierRefusal {}

const verdict = z.object({
  status: z.coerce.number().optional(),
  status_message: z.string().nullish(),
  errors: z.array(z.object({ message: z.string() })).catch([]),
});
const verdicts = verdict.extend({ packages: z.array(verdict).catch([]) });

export function authorizationOf({ user, key }: BalikobotAccount): Record<string, string> {
  return { authorization: `Basic ${Buffer.from(`${user}:${key}`).toString('base64')}` };
}

/** A status can stand in the HTTP answer, in its body, and in each of its packages. */
function checkStatuses(httpStatus: number, body: unknown): void {
  const { data } = verdicts.safeParse(body);
  const parts = data ? [...data.packages, data] : [];
  const failed = parts.find(({ status = 200 }) => status >= 300);
  const status = failed?.status ?? httpStatus;
  if (status < 300) return;
  const known = FAULTS[status];
  if (known) throw new CarrierRefusal(known);
  const causes = failed?.errors.map(({ message }) => message).join(' ');
  const words = causes || (failed?.status_message ?? '');
  if (BAD_DATA.includes(status))
    throw new BadDetails(quoting('wrong details of the parcel', words));
  throw new ServiceFailure(SERVICE, quoting('an error of its own', words || String(status)));
}

/** A POST with `fields`, and a GET without. */
export async function callBalikobot<Result>(
  account: BalikobotAccount,
  path: string,
  schema: z.ZodType<Result>,
  fields?: object,
): Promise<Result> {
  const answer = await requestService(SERVICE, below(account.url, path), {
    method: fields ? 'POST' : 'GET',
    headers: { ...authorizationOf(account), 'content-type': 'application/json' },
    body: fields && JSON.stringify(fields),
    timeoutMs: fields && TIMEOUT_MS,
  });
  if ([401, 403].includes(answer.status)) checkStatuses(answer.status, undefined);
  const body = parseJsonAnswer(SERVICE, answer);
  checkStatuses(answer.status, body);
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw new ServiceFailure(SERVICE, `HTTP ${answer.status} without a result`);
}

/** Nothing for an address that is not Balíkobot's own. It names its files with plain `http` too. */
export function ownFileUrl(account: BalikobotAccount, address: string): string | undefined {
  const url = URL.parse(address);
  if (url?.origin === new URL(account.url).origin) return url.href;
  if (!url?.hostname.endsWith('.balikobot.cz')) return undefined;
  return `https://${url.hostname}${url.pathname}${url.search}`;
}
