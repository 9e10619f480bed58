import type { z } from 'zod';
import { readRetryAfter } from '../common/retry-after';
import type { ServiceFault } from '../common/service-faults';

/** An outside service did not answer, or answered with nonsense. Trying again later may help. */
export class ServiceFailure extends Error {
  constructor(
    service: string,
    cause: ServiceFault,
    /** The pause that the service asked for, which a job that fails with this keeps. */
    readonly retryAfterMs?: number,
  ) {
    super(`${service}: ${cause}`);
  }
}

export function below(baseUrl: string, path: string): string {
  return `${baseUrl.replace(/\/+$/, '')}/${path}`;
}

export interface ServiceRequest extends RequestInit {
  timeoutMs?: number;
  maxBytes?: number;
  /** The body is left unread: for a look at a large file. */
  isGlance?: boolean;
  /** Sent even during a pause that the service asked for. */
  isUrgent?: boolean;
}

export interface ServiceAnswer {
  status: number;
  headers: Headers;
  body: Buffer;
}

const DEFAULT_TIMEOUT_MS = 15_000;
const DEFAULT_MAX_BYTES = 20_000_000;

export function asksForPause(error: unknown): error is ServiceFailure & { retryAfterMs: number } {
  return error instanceof ServiceFailure && error.retryAfterMs !== undefined;
}

/** When each service may be called again, by a clock that is never set. */
const pausedUntil = new Map<string, number>();

/**
 * Once a service has asked for a pause, no caller in this process troubles it until then. An urgent
 * call is the exception, such as a shopper's payment, and if it is answered, the pause is over.
 */
export async function honourPause<Answer>(
  { service, url, isUrgent }: { service: string; url: string; isUrgent?: boolean },
  call: () => Promise<Answer>,
): Promise<Answer> {
  const key = `${service} ${URL.parse(url)?.origin}`;
  const left = Math.ceil((pausedUntil.get(key) ?? 0) - performance.now());
  if (left > 0 && !isUrgent) throw new ServiceFailure(service, 'it has asked for a pause', left);
  try {
    const answer = await call();
    if (left > 0) pausedUntil.delete(key);
    return answer;
  } catch (error) {
    if (asksForPause(error)) pausedUntil.set(key, performance.now() + error.retryAfterMs);
    throw error;
  }
}

async function send(
  service: string,
  url: string,
  {
    timeoutMs = DEFAULT_TIMEOUT_MS,
    maxBytes = DEFAULT_MAX_BYTES,
    isGlance,
    ...init
  }: ServiceRequest,
): Promise<ServiceAnswer> {
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
    const chunks: Uint8Array[] = [];
    let size = 0;
    if (isGlance) await response.body?.cancel();
    for await (const chunk of (isGlance
      ? []
      : (response.body ?? [])) as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > maxBytes) throw new ServiceFailure(service, 'the answer is too large');
      chunks.push(chunk);
    }
    const { status, headers } = response;
    const pause = readRetryAfter(status, Object.fromEntries(headers));
    if (pause) throw new ServiceFailure(service, `HTTP ${status}`, pause);
    return { status, headers, body: Buffer.concat(chunks) };
  } catch (error) {
    if (error instanceof ServiceFailure) throw error;
    const hasTimedOut = (error as Error).name === 'TimeoutError';
    throw new ServiceFailure(service, hasTimedOut ? 'no answer in time' : 'no connection');
  }
}

/**
 * Any status is an answer, unless it asks for a pause. A failure never quotes the address, which
 * may hold a key.
 */
export function requestService(
  service: string,
  url: string,
  { isUrgent, ...request }: ServiceRequest = {},
): Promise<ServiceAnswer> {
  return honourPause({ service, url, isUrgent }, () => send(service, url, request));
}

export function parseJsonAnswer(service: string, answer: ServiceAnswer): unknown {
  try {
    return JSON.parse(answer.body.toString());
  } catch {
    throw new ServiceFailure(service, `HTTP ${answer.status} with an unreadable answer`);
  }
}

/** For a service that answers with HTTP 200 and this schema, or else has failed. */
export function readJsonAnswer<Value>(
  service: string,
  schema: z.ZodType<Value>,
  answer: ServiceAnswer,
): Value {
  if (answer.status !== 200) throw new ServiceFailure(service, `HTTP ${answer.status}`);
  const result = schema.safeParse(parseJsonAnswer(service, answer));
  if (!result.success) throw new ServiceFailure(service, 'an unexpected answer');
  return result.data;
}
