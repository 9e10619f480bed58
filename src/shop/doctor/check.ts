import type { PhraseValues, Translate } from '../../common/phrases';
import type { SettingKey, Settings } from '../settings';
import type { Shop } from '../shop';

/** Only a fault keeps the shop from working. What is `untried` has no call that changes nothing. */
export type Verdict = 'fault' | 'warning' | 'untried' | 'ok';

export interface Result {
  verdict: Verdict;
  /** Its text is under `admin-doctor.found`, and that of a fault or a warning has a `cure` too. */
  name: string;
  values?: PhraseValues;
}

export interface Check {
  /** Under `admin-doctor.subject`. */
  subject: string;
  /** The page on which it is set up, if the back office has one. */
  path?: string;
  /** Gives nothing for a service that the shop does not use. */
  run(shop: Shop, t: Translate): Result[] | Promise<Result[]>;
}

function resultMaker(verdict: Verdict): (name: string, values?: PhraseValues) => Result {
  return (name, values) => ({ verdict, name, values });
}

export const fault = resultMaker('fault');
export const warning = resultMaker('warning');
export const untried = resultMaker('untried');
export const ok = resultMaker('ok');

/** For a service that lacks some of its credentials: only one that has none is simply unused. */
export function checkUnused(settings: Settings, service: { needs: SettingKey[] }): Result[] {
  return service.needs.some((key) => settings[key]) ? [fault('incomplete')] : [];
}
