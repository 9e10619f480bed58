import type { Language } from '../../../common/markets';
import type { AttributeNames, ByLanguage } from '../../../shop/catalog';

/** One text in several languages: `sk | cs | en | de | ro | hu`. Later ones may be left out. */
export type Wording = string;

const ORDER: Language[] = ['sk', 'cs', 'en', 'de', 'ro', 'hu'];

export function textsOf<Text>(
  wording: Wording,
  make: (text: string, language: Language) => Text,
): ByLanguage<Text> {
  const texts = wording.split(' | ');
  return Object.fromEntries(
    ORDER.flatMap((language, at) => (texts[at] ? [[language, make(texts[at], language)]] : [])),
  );
}

export function inLanguages(wording: Wording): AttributeNames {
  return { sk: wording, ...textsOf(wording, (text) => text) };
}

/** Falls back to Slovak. */
export function inLanguage(wording: Wording, language: Language): string {
  const texts = inLanguages(wording);
  return texts[language] ?? texts.sk;
}
