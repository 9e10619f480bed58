/** Forms that hold a text in every language name its fields `name_sk`, `name_cs` and so on. */
import type { z } from 'zod';
import type { FormValues } from './forms';
import { LANGUAGES, type Language } from './markets';

export function inLanguage(name: string, language: Language): string {
  return `${name}_${language}`;
}

type Shape = Record<string, z.ZodType>;

/** To spread into a `z.object`. `shapeOf` gives one language's fields, without the suffix. */
export function translatedShape(shapeOf: (language: Language) => Shape): Shape {
  const fields = LANGUAGES.flatMap((language) =>
    Object.entries(shapeOf(language)).map(([name, field]) => [inLanguage(name, language), field]),
  );
  return Object.fromEntries(fields) as Shape;
}

/** From a parsed form to texts by language. A language whose `required` field is empty is null. */
export function textsByLanguage<Text>(
  input: object,
  required: keyof Text & string,
): Record<Language, Text | null> {
  const texts = LANGUAGES.map((language) => {
    const suffix = inLanguage('', language);
    const own = Object.entries(input).filter(([name]) => name.endsWith(suffix));
    const text = Object.fromEntries(
      own.map(([name, value]) => [name.slice(0, -suffix.length), value]),
    );
    return [language, text[required] ? text : null];
  });
  return Object.fromEntries(texts) as Record<Language, Text | null>;
}

/** From texts by language to a form's values. */
export function translatedValues(texts: Partial<Record<Language, object | null>>): FormValues {
  const values = LANGUAGES.flatMap((language) =>
    Object.entries(texts[language] ?? {}).map(([name, value]) => [
      inLanguage(name, language),
      value,
    ]),
  );
  return Object.fromEntries(values) as FormValues;
}
