/** Starts the tags that the visitor has agreed to, and hands them the page's events. */
import type { AnalyticsEvent } from '../../src/common/analytics';
import type { Conversion, Purpose, Tag, TagName } from '../../src/common/tags';
import { pushCommerceEvent, withoutSecrets } from '../core/data-layer';
import type { Choice } from './choice';
import { startAds, startAnalytics, startManager } from './google-tags';
import { startHeureka } from './heureka-tag';
import { startMeta } from './meta-pixel';
import { startSeznam } from './seznam-tag';
import { type LayerEvent, type RunningTag, type StartTag, scriptsLoaded } from './tag';

const STARTERS: Record<TagName, StartTag> = {
  analytics: startAnalytics,
  ads: startAds,
  manager: startManager,
  meta: startMeta,
  heureka: startHeureka,
  seznam: startSeznam,
};

const COOKIES: Record<Purpose, RegExp> = {
  statistics: /^(_ga|_ga_\w+|_gid)$/,
  marketing: /^(_gcl_\w+|_gac_.+|_fb[pc]|sid|udid|szn\w+|hgtid|hg_\w+)$/,
};

/** The tags cannot say when they have sent a purchase, and a buyer must not wait long for them. */
const SENDING_MS = 600;
const LONGEST_WAIT_MS = 2000;

const running = new Map<TagName, RunningTag & { told: number }>();
let lastChoice: Choice = {};

/** The shop's own entries name their page; a container adds others. */
function ownEvents(): LayerEvent[] {
  const entries = (window.dataLayer ?? []) as (LayerEvent & { page?: string })[];
  return entries.filter((entry) => entry?.event && entry.page);
}

export function forwardEvents(): void {
  const events = ownEvents();
  for (const tag of running.values()) {
    for (const entry of events.slice(tag.told)) tag.tellEvent?.(entry);
    tag.told = events.length;
  }
}

/** Tags read the referrer by themselves, and the page before may have had any address. */
function shortenReferrer(): void {
  const value = withoutSecrets(document.referrer);
  Object.defineProperty(document, 'referrer', { value, configurable: true });
}

/** A tag sets its cookies for the widest domain that it can, so every one is tried. */
export function deleteCookies(purpose: Purpose): void {
  const labels = location.hostname.split('.');
  const domains = labels.map((_label, index) => `; domain=${labels.slice(index).join('.')}`);
  const names = document.cookie.split('; ').map((cookie) => cookie.split('=')[0] ?? '');
  for (const name of names.filter((each) => COOKIES[purpose].test(each))) {
    for (const domain of ['', ...domains]) document.cookie = `${name}=; max-age=0; path=/${domain}`;
  }
}

export function runTags(tags: Tag[], choice: Choice): void {
  const isWithdrawn =
    (lastChoice.statistics && !choice.statistics) || (lastChoice.marketing && !choice.marketing);
  lastChoice = choice;
  for (const tag of running.values()) tag.tellConsent?.(choice);
  // Only a new page is rid of a script that has run.
  if (isWithdrawn && running.size > 0) {
    running.clear();
    return location.reload();
  }
  for (const tag of tags.filter(({ name, purpose }) => choice[purpose] && !running.has(name))) {
    shortenReferrer();
    running.set(tag.name, { ...STARTERS[tag.name](tag, choice), told: 0 });
  }
  forwardEvents();
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Resolves when the page may be left. */
export async function reportPurchase(event: AnalyticsEvent, conversion: Conversion): Promise<void> {
  for (const tag of running.values()) tag.tellConversion?.(conversion, event.ecommerce);
  pushCommerceEvent(event);
  if (running.size === 0) return;
  await Promise.race([scriptsLoaded().then(() => pause(SENDING_MS)), pause(LONGEST_WAIT_MS)]);
}
