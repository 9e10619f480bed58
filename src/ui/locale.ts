import { createContext, use } from 'react';
import { type Language, localPath, marketOf } from '../common/markets';
import { type Currency, type Minor, formatMoney } from '../common/money';
import type { Translate } from '../common/phrases';

export type SelectTexts = (keys: readonly string[]) => Record<string, string>;

export interface Locale {
  language: Language;
  t: Translate;
  /** Puts the language before a path of the shop. */
  href: (path: string) => string;
  /** In the market's currency unless another is given. */
  money: (amount: Minor, currency?: Currency) => string;
  /** Only on the server, where an island picks the texts that it takes along. */
  selectTexts?: SelectTexts;
}

export const LocaleContext = createContext<Locale | undefined>(undefined);

export function createLocale(language: Language, t: Translate, selectTexts?: SelectTexts): Locale {
  return {
    language,
    t,
    href: (path) => localPath(language, path),
    money: (amount, currency = marketOf(language).currency) =>
      formatMoney(amount, currency, language),
    selectTexts,
  };
}

export function useLocale(): Locale {
  const locale = use(LocaleContext);
  if (!locale) throw new Error('A view must be rendered inside a locale');
  return locale;
}
