import { HOUR, SECOND } from './dates';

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
