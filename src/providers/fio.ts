import type { Day } from '../common/dates';
import type { ServiceFault } from '../common/service-faults';
import { ServiceFailure, below, requestService } from './http';

export type FioTrouble = 'tooSoon' | 'token' | 'locked' | 'tooMany' | 'unreachable' | 'unreadable';

const FAULTS: Record<FioTrouble, ServiceFault> = {
  tooSoon: 'HTTP 409',
  token: 'wrong API password',
  locked: 'HTTP 422',
  tooMany: 'the answer is too large',
  unreachable: 'no usable answer',
  unreadable: 'an unreadable answer',
};

/** It carries only the kind of trouble: the token is in the address, which an answer may quote. */
export class FioFailure extends ServiceFailure {
  constructor(
    readonly trouble: FioTrouble,
    retryAfterMs?: number,
  ) {
    super('Fio', FAULTS[trouble], retryAfterMs);
  }
}

/** Fio answers 500 to a token that is unknown or has expired. */
const TROUBLES: Record<number, FioTrouble> = {
  404: 'token',
  409: 'tooSoon',
  413: 'tooMany',
  422: 'locked',
  500: 'token',
};

export interface FioRequest {
  baseUrl: string;
  token: string;
  from: Day;
  to: Day;
}

/** The movements of a period as JSON. Unlike `last`, it moves no cursor, so it can be repeated. */
export async function fetchFioPeriod({ baseUrl, token, from, to }: FioRequest): Promise<Buffer> {
  const path = `periods/${encodeURIComponent(token)}/${from}/${to}/transactions.json`;
  const url = below(baseUrl, path);
  const answer = await requestService('Fio', url, { redirect: 'manual', timeoutMs: 30_000 }).catch(
    (failure: ServiceFailure) =>
      Promise.reject(new FioFailure('unreachable', failure.retryAfterMs)),
  );
  if (answer.status === 200) return answer.body;
  throw new FioFailure(TROUBLES[answer.status] ?? 'unreachable');
}
