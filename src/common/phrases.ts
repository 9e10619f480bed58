export type PhraseValues = Record<string, string | number>;

/** Looks a key such as `cart.empty` up in one language. `count` chooses the plural form. */
export type Translate = (key: string, values?: PhraseValues) => string;

/** A text that is not translated yet. Rules return these; pages and calls translate them. */
export interface Phrase {
  key: string;
  values?: PhraseValues;
}

export function say(t: Translate, phrase: Phrase | string): string {
  return typeof phrase === 'string' ? t(phrase) : t(phrase.key, phrase.values);
}

/** The browser's stand-in for i18next: the same keys, plurals and `{placeholders}`. */
export function translateFrom(texts: Record<string, string>, language: string): Translate {
  return (key, values = {}) => {
    const { count } = values;
    const form = typeof count === 'number' ? new Intl.PluralRules(language).select(count) : '';
    const text = texts[`${key}_${form}`] ?? texts[key];
    if (text === undefined) throw new Error(`The island does not list the text ${key}`);
    return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      return String(values[name] ?? placeholder);
    });
  };
}
