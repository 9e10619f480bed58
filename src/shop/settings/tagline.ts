import type { Language } from '../../common/markets';
import type { Settings } from './definitions';

/** With none in this language there is none: a page does well without it. */
export function taglineIn(settings: Settings, language: Language): string {
  return settings[language === 'sk' ? 'shop.tagline' : (`shop.tagline_${language}` as const)];
}
