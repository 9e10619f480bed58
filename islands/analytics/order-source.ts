/** With consent to statistics, the browser remembers what brought its visitor until they order. */
import { type OrderSource, sourceOfHost, sourceOfQuery } from '../../src/common/campaigns';
import { DAY } from '../../src/common/dates';
import { readStored, store } from '../core/browser-storage';

const SOURCE_KEY = 'analytics.source';
const SOURCE_LIFETIME = 30 * DAY;
/** Whoever returns from signing in was not sent by that site. */
const SIGN_IN_HOST = /^accounts\./;

/** Read before the referrer is shortened for the tags. */
const referrer = document.referrer ? new URL(document.referrer) : undefined;

interface Arrival {
  source?: OrderSource;
  isCampaign?: boolean;
  at?: number;
}

function lastArrival(): Arrival {
  const arrival = readStored<Arrival>(SOURCE_KEY, {});
  return Date.now() - (arrival.at ?? 0) < SOURCE_LIFETIME ? arrival : {};
}

/** The latest campaign counts. A mere link from another site never replaces one. */
export function rememberSource(): void {
  const isOwn = referrer?.host === location.host;
  // The visitor may have answered only on the page after the one where they landed.
  const campaign =
    sourceOfQuery(new URLSearchParams(location.search)) ??
    (isOwn ? sourceOfQuery(referrer.searchParams) : undefined);
  const at = Date.now();
  if (campaign) store(SOURCE_KEY, { source: campaign, isCampaign: true, at });
  else if (referrer && !isOwn && !SIGN_IN_HOST.test(referrer.host) && !lastArrival().isCampaign)
    store(SOURCE_KEY, { source: sourceOfHost(referrer.hostname), at });
}

export function forgetSource(): void {
  store(SOURCE_KEY, undefined);
}

export function addSourceToOrder({ target, formData }: FormDataEvent): void {
  const { source } = lastArrival();
  if (!source || (target as Element).id !== 'order') return;
  for (const [name, value] of Object.entries({ ...source })) formData.set(name, value);
}
