import { isCampaignParameter } from '../../src/common/campaigns';
import { withoutSecrets } from '../core/data-layer';
import type { Choice } from './choice';
import { type Command, type StartTag, commandOf, consentSignals, loadScript } from './tag';

declare global {
  interface Window {
    tagLayer?: unknown[];
  }
}

const gtag: Command = (...words) => window.tagLayer?.push(commandOf(...words));

function reportedAddress(): string {
  const campaign = [...new URLSearchParams(location.search)].filter(([name]) =>
    isCampaignParameter(name),
  );
  const address = withoutSecrets(location.href);
  return campaign.length > 0 ? `${address}?${new URLSearchParams(campaign)}` : address;
}

function openingCommands(choice: Choice): IArguments[] {
  return [
    commandOf('consent', 'default', consentSignals({})),
    commandOf('consent', 'update', consentSignals(choice)),
  ];
}

function tellConsent(choice: Choice): void {
  gtag('consent', 'update', consentSignals(choice));
}

/** One script serves Analytics and Ads, whichever of them is agreed to first. */
function openLayer(src: string, choice: Choice): void {
  if (window.tagLayer) return;
  window.tagLayer = openingCommands(choice);
  gtag('js', new Date());
  gtag('set', { page_location: reportedAddress(), page_referrer: document.referrer });
  void loadScript(src);
}

export const startAnalytics: StartTag = ({ id, src }, choice) => {
  openLayer(src, choice);
  gtag('config', id, { allow_google_signals: false });
  return {
    tellConsent(choice) {
      Object.assign(window, { [`ga-disable-${id}`]: !choice.statistics });
      tellConsent(choice);
    },
    tellEvent({ event, ecommerce, ...details }) {
      // A `GT-` id names a tag and no destination, and reaches those of the default group.
      const destination = id.startsWith('G-') ? id : 'default';
      gtag('event', event, { ...(ecommerce ?? details), send_to: destination });
    },
  };
};

export const startAds: StartTag = ({ id, src }, choice) => {
  openLayer(src, choice);
  gtag('config', id.split('/')[0], { allow_enhanced_conversions: true, groups: 'ads' });
  return {
    tellConsent,
    tellConversion({ buyer }, { value, currency, transaction_id }) {
      gtag('set', 'user_data', buyer);
      gtag('event', 'conversion', { send_to: id, value, currency, transaction_id });
    },
  };
};

/** The container reads `dataLayer` by itself, so the signals go before the page's first events. */
export const startManager: StartTag = ({ src }, choice) => {
  const layer = (window.dataLayer ??= []);
  layer.unshift(...openingCommands(choice), { 'gtm.start': Date.now(), event: 'gtm.js' });
  void loadScript(src);
  return {
    tellConsent: (choice) => layer.push(commandOf('consent', 'update', consentSignals(choice))),
    tellConversion: ({ buyer }) => layer.push({ user_data: buyer }),
  };
};
