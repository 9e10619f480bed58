import { HOUR, SECOND } from '../common/dates';

/** An outside service did not answer, or answered with nonsense. Trying again later may help. */
export class ServiceFailure extends Error {
  constructor(
    service: string,
    cause: string,
    /** The pause that the service asked for, which a job that fails with this keeps. */
    readonly retryAfterMs?: number,
  ) {
    super(`${service}: ${cause}`);
  }
}

export interface ServiceRequest extends RequestInit {
  timeoutMs?: number;
  maxBytes?: number;
}

export interface ServiceAnswer {
  status: number;
  body: Buffer;
}

const DEFAULT_TIMEOUT_MS = 15_000;
const DEFAULT_MAX_BYTES = 20_000_000;

/** A mistaken header must not put a job off for days. */
const LONGEST_RETRY_AFTER = 6 * HOUR;

/** RFC 9110 § 10.2.3: seconds, or a date, which is measured by the service's own clock. */
export function readRetryAfter(
  status: number,
  headers: Record<string, unknown> = {},
): number | undefined {
  if (status !== 429 && status !== 503) return undefined;
  const asked = String(headers['retry-after']);
  const sentAt = Date.parse(String(headers.date)) || Date.now();
  const pause = /^\d+$/.test(asked) ? Number(asked) * SECOND : Date.parse(asked) - sentAt;
  return pause > 0 ? Math.min(pause, LONGEST_RETRY_AFTER) : undefined;
}

export function asksForPause(error: unknown): error is ServiceFailure {
  return error instanceof ServiceFailure && error.retryAfterMs !== undefined;
}

/**
 * Any status is an answer, unless it asks for a pause. A failure never quotes the address, which
 * may hold a key.
 */
export async function requestService(
  service: string,
  url: string,
  { timeoutMs = DEFAULT_TIMEOUT_MS, maxBytes = DEFAULT_MAX_BYTES, ...init }: ServiceRequest = {},
): Promise<ServiceAnswer> {
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > maxBytes) throw new ServiceFailure(service, 'the answer is too large');
      chunks.push(chunk);
    }
    const { status } = response;
    const pause = readRetryAfter(status, Object.fromEntries(response.headers));
    if (pause) throw new ServiceFailure(service, `HTTP ${status}`, pause);
    return { status, body: Buffer.concat(chunks) };
  } catch (error) {
    if (error instanceof ServiceFailure) throw error;
    const hasTimedOut = (error as Error).name === 'TimeoutError';
    throw new ServiceFailure(service, hasTimedOut ? 'no answer in time' : 'no connection');
  }
}

export function parseJsonAnswer(service: string, answer: ServiceAnswer): unknown {
  try {
    return JSON.parse(answer.body.toString());
  } catch {
    throw new ServiceFailure(service, `HTTP ${answer.status} with an unreadable answer`);
  }
}
