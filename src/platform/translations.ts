import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { env } from 'node:process';
import { createInstance } from 'i18next';
import { LRUCache } from 'lru-cache';
import { DEFAULT_LANGUAGE, type Language } from '../common/markets';
import { type Translate, translateFrom } from '../common/phrases';
import { explainFault } from '../common/service-faults';
import { packageFile } from './package-root';

const LONGEST_REMEMBERED = 200;

type Texts = Record<string, string>;
type NestedTexts = { [name: string]: string | NestedTexts };

export function flattenTexts(nested: NestedTexts, prefix: string, texts: Texts = {}): Texts {
  for (const [name, value] of Object.entries(nested)) {
    if (typeof value === 'string') texts[`${prefix}.${name}`] = value;
    else flattenTexts(value, `${prefix}.${name}`, texts);
  }
  return texts;
}

/** `locales/cart/sk.json` gives the Slovak keys that begin with `cart.`. */
function readTexts(language: Language): Texts {
  const texts: Texts = {};
  for (const feature of readdirSync(packageFile('locales'))) {
    const folder = packageFile('locales', feature);
    if (!readdirSync(folder).includes(`${language}.json`)) continue;
    const content = readFileSync(path.join(folder, `${language}.json`), 'utf8');
    flattenTexts(JSON.parse(content) as NestedTexts, feature, texts);
  }
  return texts;
}

interface Dictionary {
  texts: Texts;
  translate: Translate;
  /** The texts that islands have asked for, by their list of prefixes. */
  selections: WeakMap<readonly string[], Texts>;
}

function createDictionary(language: Language): Dictionary {
  const fallback = language === DEFAULT_LANGUAGE ? {} : dictionaryOf(DEFAULT_LANGUAGE).texts;
  const texts = { ...fallback, ...readTexts(language) };
  const i18next = createInstance();
  void i18next.init({
    lng: language,
    resources: { [language]: { translation: texts } },
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    // React escapes what it renders, and mails go through React too.
    interpolation: { escapeValue: false, prefix: '{', suffix: '}' },
    parseMissingKeyHandler(key) {
      // The build would put a constant in the place of `process.env.NODE_ENV`.
      if (env.NODE_ENV === 'production') return key;
      throw new Error(`No text has the key ${key}`);
    },
  });
  // `{cause, fault}` in a text is what an outside service's failure left stored, in English.
  i18next.services.formatter?.add('fault', (stored: string) =>
    explainFault(translateFrom(texts, language), stored),
  );
  i18next.services.formatter?.add(
    'capital',
    (text: string) => text.charAt(0).toUpperCase() + text.slice(1),
  );
  // i18next costs about 20 µs a call, and a list asks for the same few texts over and over.
  const recent = new LRUCache<string, string>({ max: 500 });
  const translate: Translate = (key, values) => {
    if (!values) return texts[key] ?? i18next.t(key);
    const asked = key + JSON.stringify(values);
    const count = typeof values.count === 'number' ? values.count : undefined;
    const text = recent.get(asked) ?? i18next.t(key, { count, replace: values });
    if (asked.length < LONGEST_REMEMBERED) recent.set(asked, text);
    return text;
  };
  return { texts, translate, selections: new WeakMap() };
}

const dictionaries = new Map<Language, Dictionary>();

function dictionaryOf(language: Language): Dictionary {
  const dictionary = dictionaries.get(language) ?? createDictionary(language);
  dictionaries.set(language, dictionary);
  return dictionary;
}

export function translator(language: Language): Translate {
  return dictionaryOf(language).translate;
}

/** The raw texts with these keys or under these prefixes, for an island to take along. */
export function selectTexts(language: Language, prefixes: readonly string[]): Texts {
  const { texts, selections } = dictionaryOf(language);
  let selection = selections.get(prefixes);
  if (!selection) {
    const isWanted = ([key]: [string, string]): boolean =>
      prefixes.some(
        (prefix) => key.startsWith(prefix) && /^($|[._])/.test(key.slice(prefix.length)),
      );
    selection = Object.fromEntries(Object.entries(texts).filter(isWanted));
    selections.set(prefixes, selection);
  }
  return selection;
}
