/** Events for the owner's analytics. They stay in the page unless an analytics script reads them. */
import type { AnalyticsEvent } from '../../src/common/analytics';

declare global {
  interface Window {
    dataLayer?: unknown[];
  }
}

/** Fired on the document after each event. */
export const EVENT_PUSHED = 'data-layer';

/**
 * An absolute address, or a path that does not continue a word as in `1/2`.
 * A lookbehind would stop the whole script before Safari 16.4.
 */
const ADDRESS = /(\bhttps?:\/\/[^\s/?#]+|(?:^|[^\w/])(?=\/))([^\s?#"')]*)[^\s"')]*/g;

/** Only these paths are known to hold no secret below their first segment. */
const PUBLIC_PATH = /^(\/[a-z]{2})?\/(assets|p|navody-inspiracie|info)\//;
const FIRST_SEGMENT = /^(\/[a-z]{2}(?=\/))?\/?[^/]*/;

/** An order's reference or a token opens personal data, so addresses lose whatever could be one. */
export function withoutSecrets(text: string): string {
  return text.replace(ADDRESS, (_address, origin: string, path: string) => {
    return origin + (PUBLIC_PATH.test(path) ? path : FIRST_SEGMENT.exec(path)?.[0]);
  });
}

export function pushEvent(event: string, details: object = {}): void {
  const entry = JSON.stringify(
    { event, page: location.pathname, ...details },
    (_key, value: unknown) => (typeof value === 'string' ? withoutSecrets(value) : value),
  );
  (window.dataLayer ??= []).push(JSON.parse(entry));
  document.dispatchEvent(new Event(EVENT_PUSHED));
}

export function pushCommerceEvent({ event, ecommerce }: AnalyticsEvent): void {
  // A tag manager would otherwise merge it with the event before.
  (window.dataLayer ??= []).push({ ecommerce: null });
  pushEvent(event, { ecommerce });
}

export function reportScriptErrors(): void {
  addEventListener('error', ({ message, filename, lineno, colno }) => {
    pushEvent('js_error', { message, source: filename, line: lineno, column: colno });
  });
  addEventListener('unhandledrejection', ({ reason }) => {
    pushEvent('js_error', { message: String(reason) });
  });
}
