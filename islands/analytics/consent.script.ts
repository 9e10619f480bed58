/** The banner. Only a shop that asks for consent loads this script. */
import { PURPOSES, type Purpose, type Recipients, type Tag } from '../../src/common/tags';
import { EVENT_PUSHED } from '../core/data-layer';
import { CONSENT_KEY, type Choice, keepChoice, readChoice } from './choice';
import { addSourceToOrder, forgetSource, rememberSource } from './order-source';
import { deleteCookies, forwardEvents, reportPurchase, runTags } from './running-tags';

declare global {
  interface Window {
    /** The order form finds it here, so that it weighs nothing in other shops. */
    reportPurchase?: typeof reportPurchase;
  }
}

export default async function startConsent(banner: HTMLElement): Promise<void> {
  // A browser may prerender an address that is being typed, and nobody has seen that page yet.
  if ('prerendering' in document && document.prerendering)
    await new Promise((shown) => addEventListener('prerenderingchange', shown, { capture: true }));
  const recipients = JSON.parse(banner.dataset.recipients ?? '{}') as Recipients;
  const tags = JSON.parse(banner.dataset.tags ?? 'null') as Tag[] | null;
  const purposes = PURPOSES.filter((purpose) => recipients[purpose]);
  const boxes = [...banner.querySelectorAll('input')];
  let opener: HTMLElement | undefined;

  async function show(): Promise<void> {
    // A banner without its sheet still asks.
    await import('./consent.lazy.css').catch(() => undefined);
    banner.hidden = false;
  }

  async function apply(choice: Choice): Promise<void> {
    for (const box of boxes) box.checked = choice[box.name as Purpose] === true;
    if (!choice.statistics) forgetSource();
    else if (tags) rememberSource();
    runTags(tags ?? [], choice);
    for (const purpose of PURPOSES.filter((each) => !choice[each])) deleteCookies(purpose);
    if (purposes.every((purpose) => purpose in choice)) banner.hidden = true;
    else await show();
  }

  async function reopen(link: HTMLElement): Promise<void> {
    opener = link;
    banner.querySelector('details')?.setAttribute('open', '');
    await show();
    banner.querySelector('button')?.focus();
  }

  function answer(button: string | undefined): void {
    const choice: Choice = {};
    for (const { name, checked } of boxes)
      choice[name as Purpose] = button === 'chosen' ? checked : button === 'granted';
    keepChoice(choice, recipients);
    void apply(choice);
    opener?.focus();
  }

  document.addEventListener('click', (event) => {
    const control = (event.target as Element).closest<HTMLElement>('[data-consent]');
    if (!control) return;
    event.preventDefault();
    if (control.dataset.consent === 'ask') void reopen(control);
    else answer(control.dataset.consent);
  });
  document.addEventListener(EVENT_PUSHED, forwardEvents);
  document.addEventListener('formdata', addSourceToOrder);
  window.reportPurchase = reportPurchase;

  // A choice made in another tab, or before Back, holds here too.
  const applyStored = (): Promise<void> => apply(readChoice(recipients));
  addEventListener('storage', ({ key }) => {
    if (key === CONSENT_KEY || key === null) void applyStored();
  });
  addEventListener('pageshow', ({ persisted }) => persisted && void applyStored());
  await applyStored();
}
