import type { AnalyticsEvent } from '../../src/common/analytics';
import type { Conversion, Tag } from '../../src/common/tags';
import type { Choice } from './choice';

export type Command = (...words: unknown[]) => void;

/** An entry of the data layer. An error has no `ecommerce`. */
export type LayerEvent = Pick<AnalyticsEvent, 'event'> & Partial<AnalyticsEvent>;

export interface RunningTag {
  tellConsent?(choice: Choice): void;
  /** Comes before the purchase's event. */
  tellConversion?(conversion: Conversion, purchase: AnalyticsEvent['ecommerce']): void;
  tellEvent?(entry: LayerEvent): void;
}

export type StartTag = (tag: Tag, choice: Choice) => RunningTag;

const loads: Promise<unknown>[] = [];

/** Also resolves when a blocker refuses the script. */
export function loadScript(src: string): Promise<unknown> {
  const load = new Promise((resolve) => {
    const properties = { src, onload: resolve, onerror: resolve };
    document.head.append(Object.assign(document.createElement('script'), properties));
  });
  loads.push(load);
  return load;
}

export function scriptsLoaded(): Promise<unknown> {
  return Promise.all(loads);
}

/** The services' scripts ignore a command that is an array, and not an `arguments` object. */
export function commandOf(..._words: unknown[]): IArguments {
  // eslint-disable-next-line prefer-rest-params -- see above
  return arguments;
}

/** The four signals of Google's Consent Mode v2, which Seznam reads too. */
export function consentSignals({ statistics, marketing }: Choice): Record<string, string> {
  const advertising = marketing ? 'granted' : 'denied';
  return {
    analytics_storage: statistics ? 'granted' : 'denied',
    ad_storage: advertising,
    ad_user_data: advertising,
    ad_personalization: advertising,
  };
}

/** Meta and Seznam have the same names for these. */
export const SHOPPING_EVENTS: Record<string, string | undefined> = {
  view_item: 'ViewContent',
  add_to_cart: 'AddToCart',
  begin_checkout: 'InitiateCheckout',
};
