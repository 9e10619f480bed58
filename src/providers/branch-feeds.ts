import { MINUTE } from '../common/dates';
import { COUNTRY_CODES } from '../common/markets';
import { ServiceFailure, requestService } from './http';

export interface Feed {
  /** What a failure calls it, since the address may hold a key. */
  name: string;
  url: string;
}

/** Packeta's feeds cover all of its countries at once. */
const LIMITS = { timeoutMs: 5 * MINUTE, maxBytes: 200_000_000 };

function below(baseUrl: string, path: string): string {
  return `${baseUrl.replace(/\/$/, '')}/${path}`;
}

export function packetaFeeds(baseUrl: string, key: string): Feed[] {
  if (!key) throw new ServiceFailure('Packeta', 'the setting branches.packeta_key is empty');
  return ['branch', 'box'].map((kind) => ({
    name: `Packeta ${kind} feed`,
    url: below(baseUrl, `${encodeURIComponent(key)}/${kind}/json?lang=sk`),
  }));
}

export function glsFeeds(baseUrl: string): Feed[] {
  return COUNTRY_CODES.map((country) => ({
    name: `GLS ${country} feed`,
    url: below(baseUrl, `${country}.json`),
  }));
}

export function postFeeds(url: string): Feed[] {
  return [{ name: 'Slovenská pošta feed', url }];
}

export async function downloadFeed({ name, url }: Feed): Promise<Buffer> {
  const { status, body } = await requestService(name, url, LIMITS);
  if (status !== 200) throw new ServiceFailure(name, `HTTP ${status}`);
  return body;
}

/** Whether the feed would be served, without downloading it. */
export async function glanceAtFeed({ name, url }: Feed): Promise<void> {
  const { status } = await requestService(name, url, { isGlance: true });
  if (status !== 200) throw new ServiceFailure(name, `HTTP ${status}`);
}
