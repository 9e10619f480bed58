/** The visitor's answers. They stay in the browser, since a cached page is the same for all. */
import { DAY } from '../../src/common/dates';
import { PURPOSES, type Purpose, type Recipients } from '../../src/common/tags';
import { readStored, store } from '../core/browser-storage';

export const CONSENT_KEY = 'analytics.consent';
const CHOICE_LIFETIME = 365 * DAY;

/** A purpose that is missing has no answer yet. */
export type Choice = Partial<Record<Purpose, boolean>>;

interface StoredChoice {
  answers?: Choice;
  /** Those that the banner named. */
  recipients?: Recipients;
  at?: number;
}

/** A consent covers only those whom the banner named. A refusal holds for anyone. */
export function readChoice(recipients: Recipients): Choice {
  const { answers, recipients: named, at = 0 } = readStored<StoredChoice>(CONSENT_KEY, {});
  if (Date.now() - at >= CHOICE_LIFETIME) return {};
  const choice: Choice = {};
  for (const purpose of PURPOSES) {
    const answer = answers?.[purpose];
    const isCovered = recipients[purpose]?.every((name) => named?.[purpose]?.includes(name));
    if (answer === false || (answer && isCovered)) choice[purpose] = answer;
  }
  return choice;
}

export function keepChoice(answers: Choice, recipients: Recipients): void {
  store(CONSENT_KEY, { answers, recipients, at: Date.now() });
}
