import {
  COUNTRY_CODES,
  type Country,
  DEFAULT_LANGUAGE,
  LANGUAGES,
  type Language,
  marketOf,
} from '../../common/markets';
import type { Settings } from './definitions';

/** A shop sells somewhere: with both switched off, Slovakia stays. */
export function openCountries(settings: Settings): Country[] {
  const open = COUNTRY_CODES.filter((country) => settings[`markets.${country}`]);
  return open.length > 0 ? open : ['sk'];
}

/** Slovak and Czech go with their markets. The others also have a switch of their own. */
export function isLanguageOpen(settings: Settings, language: Language): boolean {
  if (!openCountries(settings).includes(marketOf(language).country)) return false;
  return language === 'sk' || language === 'cs' || settings[`languages.${language}`];
}

export function openLanguages(settings: Settings): Language[] {
  return LANGUAGES.filter((language) => isLanguageOpen(settings, language));
}

/** Where the addresses of a switched-off language lead. */
export function mainLanguage(settings: Settings): Language {
  return openLanguages(settings)[0] ?? DEFAULT_LANGUAGE;
}
