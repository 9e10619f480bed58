import { MINUTE } from '../common/dates';
import type { Country } from '../common/markets';
import { ServiceFailure, requestService } from './http';

export interface Feed {
  /** What a failure calls it, since the address may hold a key. */
  name: string;
  url: string;
  headers?: Record<string, string>;
  /** Marks a list of Balíkobot's, which does not itself say whose it is, or of which country. */
  balikobotCountry?: Country;
}

/** Packeta's feeds cover all of its countries at once. */
const LIMITS = { timeoutMs: 5 * MINUTE, maxBytes: 200_000_000 };

export async function downloadFeed({ name, url, headers }: Feed): Promise<Buffer> {
  const { status, body } = await requestService(name, url, { ...LIMITS, headers });
  if (status !== 200) throw new ServiceFailure(name, `HTTP ${status}`);
  return body;
}

/** Whether the feed would be served, without downloading it. */
export async function glanceAtFeed({ name, url, headers }: Feed): Promise<void> {
  const { status } = await requestService(name, url, { isGlance: true, headers });
  if (status !== 200) throw new ServiceFailure(name, `HTTP ${status}`);
}
