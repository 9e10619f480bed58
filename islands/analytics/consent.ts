/** Loaded only in a shop that has a Google tag. */
import { DAY } from '../../src/common/dates';
import { readStored, store } from '../core/browser-storage';
import { startTag, stopTag } from './google-tag';

const CONSENT_KEY = 'analytics.consent';
const CHOICE_LIFETIME = 365 * DAY;

function storedChoice(): string | undefined {
  const { choice, at = 0 } = readStored<{ choice?: string; at?: number }>(CONSENT_KEY, {});
  return Date.now() - at < CHOICE_LIFETIME ? choice : undefined;
}

export function startConsent(banner: HTMLElement): void {
  const { tag = '', script } = banner.dataset;
  let opener: HTMLElement | undefined;

  function apply(choice: string | undefined): void {
    banner.hidden = choice !== undefined;
    if (choice !== 'granted') stopTag(tag);
    else if (script) startTag(tag, script);
  }

  document.addEventListener('click', (event) => {
    const control = (event.target as Element).closest<HTMLElement>('[data-consent]');
    if (!control) return;
    event.preventDefault();
    const choice = control.dataset.consent;
    if (choice === 'ask') {
      opener = control;
      banner.hidden = false;
      banner.querySelector('button')?.focus();
      return;
    }
    store(CONSENT_KEY, { choice, at: Date.now() });
    apply(choice);
    opener?.focus();
  });
  // A choice made in another tab, or before Back, holds here too.
  addEventListener('storage', () => apply(storedChoice()));
  addEventListener('pageshow', (event) => event.persisted && apply(storedChoice()));
  apply(storedChoice());
}
