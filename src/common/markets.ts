import type { Currency } from './money';

export const LANGUAGES = ['sk', 'cs', 'en', 'de', 'ro', 'hu'] as const;
export type Language = (typeof LANGUAGES)[number];

export const DEFAULT_LANGUAGE = 'sk' satisfies Language;

export const COUNTRY_CODES = ['sk', 'cz'] as const;
export type Country = (typeof COUNTRY_CODES)[number];

export interface Market {
  country: Country;
  currency: Currency;
}

export const MARKETS: Record<Country, Market> = {
  sk: { country: 'sk', currency: 'EUR' },
  cz: { country: 'cz', currency: 'CZK' },
};

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.includes(value as Language);
}

/** A page's language decides its prices: Czech is the Czech market, all others the Slovak one. */
export function marketOf(language: Language): Market {
  return language === 'cs' ? MARKETS.cz : MARKETS.sk;
}

/** Puts the language prefix before a path of this site. Slovak has none. */
export function localPath(language: Language, path: string): string {
  if (language === DEFAULT_LANGUAGE) return path;
  const rest = path.replace(/^\/(?=$|[?#])/, '');
  return `/${language}${rest}`;
}

export function splitLanguage(url: string): { language: Language; url: string } {
  const [, prefix, rest = ''] = /^\/([a-z]{2})([/?#].*)?$/.exec(url) ?? [];
  if (!isLanguage(prefix) || prefix === DEFAULT_LANGUAGE) {
    return { language: DEFAULT_LANGUAGE, url };
  }
  return { language: prefix, url: rest.startsWith('/') ? rest : `/${rest}` };
}

export function languageEntries<Text>(texts: Partial<Record<Language, Text>>): [Language, Text][] {
  return Object.entries(texts) as [Language, Text][];
}
