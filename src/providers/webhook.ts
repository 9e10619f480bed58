import { type Instant, SECOND } from '../common/dates';
import { readRetryAfter } from '../common/retry-after';
import type { Outcome } from '../common/webhooks';
import { DownloadFailure, isPublicAddress, requestPublic } from './public-web';

export const WEBHOOK_TIMEOUT = 10 * SECOND;

export interface Receiver {
  url: string;
  secret: string;
  may_be_private: boolean;
}

export interface WebhookAnswer {
  outcome: Outcome;
  /** The pause that the receiver asked for. */
  pause?: number;
}

/** Posts one message, signed as Standard Webhooks has it. Only the answer's head is read. */
export async function postWebhook(
  { url, secret, may_be_private }: Receiver,
  { id, at, body }: { id: string; at: Instant; body: string },
): Promise<WebhookAnswer> {
  const { Webhook } = await import('standardwebhooks');
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': Math.floor(at / SECOND),
    'webhook-signature': new Webhook(secret).sign(id, new Date(at), body),
  };
  const isAllowed = (address: string): boolean => may_be_private || isPublicAddress(address);
  const signal = AbortSignal.timeout(WEBHOOK_TIMEOUT);
  try {
    const response = await requestPublic(new URL(url), { isAllowed, signal, headers, body });
    const status = response.statusCode ?? 0;
    response.destroy();
    return { outcome: `${status}`, pause: readRetryAfter(status, response.headers) };
  } catch (error) {
    if (error instanceof DownloadFailure) return { outcome: 'notPublic' };
    return { outcome: signal.aborted ? 'tooSlow' : 'noConnection' };
  }
}
