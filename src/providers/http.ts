/** An outside service did not answer, or answered with nonsense. Trying again later may help. */
export class ServiceFailure extends Error {
  constructor(service: string, cause: string) {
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

/** Any status is an answer. A failure never quotes the address, which may hold a key. */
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
    return { status: response.status, body: Buffer.concat(chunks) };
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
