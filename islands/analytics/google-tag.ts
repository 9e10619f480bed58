import { EVENT_PUSHED, withoutSecrets } from '../core/data-layer';

declare global {
  interface Window {
    tagLayer?: unknown[];
  }
}

const CAMPAIGN_PARAMETER = /^(utm_[a-z]+|gclid)$/;
const NO_ADVERTISING = {
  ad_storage: 'denied',
  ad_user_data: 'denied',
  ad_personalization: 'denied',
};

let isMeasuring = false;
let forwarded = 0;

function gtag(..._command: unknown[]): void {
  // eslint-disable-next-line prefer-rest-params -- the tag ignores a command that is an array
  window.tagLayer?.push(arguments);
}

function reportedAddress(): string {
  const campaign = [...new URLSearchParams(location.search)].filter(([name]) =>
    CAMPAIGN_PARAMETER.test(name),
  );
  const address = withoutSecrets(location.href);
  return campaign.length > 0 ? `${address}?${new URLSearchParams(campaign)}` : address;
}

function forwardEvents(): void {
  const entries = (window.dataLayer ?? []) as { event?: string; ecommerce?: object }[];
  for (const { event, ecommerce, ...details } of entries.slice(forwarded)) {
    if (event && isMeasuring) gtag('event', event, ecommerce ?? details);
  }
  forwarded = entries.length;
}

function setMeasuring(tagId: string, isOn: boolean): void {
  isMeasuring = isOn;
  Object.assign(window, { [`ga-disable-${tagId}`]: !isOn });
  gtag('consent', 'update', { analytics_storage: isOn ? 'granted' : 'denied' });
}

export function startTag(tagId: string, src: string): void {
  setMeasuring(tagId, true);
  if (window.tagLayer) return;
  window.tagLayer = [];
  gtag('consent', 'default', { ...NO_ADVERTISING, analytics_storage: 'granted' });
  gtag('js', new Date());
  gtag('set', {
    page_location: reportedAddress(),
    page_referrer: withoutSecrets(document.referrer),
  });
  gtag('config', tagId, { allow_google_signals: false });
  forwardEvents();
  document.addEventListener(EVENT_PUSHED, forwardEvents);
  document.head.append(Object.assign(document.createElement('script'), { src }));
}

/** The tag sets its cookies for the widest domain that it can, so every one is tried. */
export function stopTag(tagId: string): void {
  setMeasuring(tagId, false);
  const labels = location.hostname.split('.');
  for (const [, name] of document.cookie.matchAll(/(?:^|; )(_ga\w*)/g)) {
    for (const index of labels.keys())
      document.cookie = `${name}=; max-age=0; path=/; domain=${labels.slice(index).join('.')}`;
  }
}
