import type { Language } from '../../src/common/markets';
import type { PageDefaults } from '../../src/common/page-defaults';

export function pageLanguage(): Language {
  return document.documentElement.lang as Language;
}

export function pageDefaults(): PageDefaults {
  return JSON.parse(document.getElementById('page-defaults')?.textContent ?? '') as PageDefaults;
}

/** Hydrates the islands that wait for this, and starts watching those in newly inserted HTML. */
export function wakeIslands(cause: 'cart' | 'inserted'): void {
  document.dispatchEvent(new CustomEvent('wake-islands', { detail: cause }));
}
