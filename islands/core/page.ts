import type { Language } from '../../src/common/markets';
import type { PageDefaults } from '../../src/common/page-defaults';

export function pageLanguage(): Language {
  return document.documentElement.lang as Language;
}

export function pageDefaults(): PageDefaults {
  return JSON.parse(document.getElementById('page-defaults')?.textContent ?? '') as PageDefaults;
}

/** Starts watching the islands in newly inserted HTML. */
export function wakeIslands(): void {
  document.dispatchEvent(new Event('wake-islands'));
}
