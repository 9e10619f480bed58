/** The native table's columns with a language, such as `name:cs`. */
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../common/markets';
import { PRODUCT_TEXTS } from '../../common/product-fields';
import type { FileRecord } from '../faults';
import type { Cell } from '../tables';
import type { CatalogItem, TextItem } from './item';
import { optionsCell } from './option-cells';
import { PLAIN_COLUMNS } from './plain-cells';
import { parseName } from './values';

const WITH_LANGUAGE = /^(.*\S)\s*:\s*([a-z]{2})$/i;

const TEXT_COLUMNS = [
  { header: 'name', name: 'name' as keyof TextItem, parse: parseName },
  ...PLAIN_COLUMNS.filter(({ field }) => PRODUCT_TEXTS.some(({ name }) => name === field.name)).map(
    ({ header, field, parse }) => ({ header, name: field.name as keyof TextItem, parse }),
  ),
];

const HEADERS = [...TEXT_COLUMNS.map(({ header }) => header), 'options'];

/** `Názov:CZ` is `name:cs`, and `name:sk` is `name`. */
export function translatedColumnOf(
  header: string,
  columnOf: (header: string) => string | undefined,
): string | undefined {
  const [, base = '', code = ''] = WITH_LANGUAGE.exec(header) ?? [];
  const language = LANGUAGES.find((each) => each === code.toLowerCase().replace('cz', 'cs'));
  const column = columnOf(base);
  if (!language || !column || !HEADERS.includes(column)) return undefined;
  return language === DEFAULT_LANGUAGE ? column : `${column}:${language}`;
}

export function translatedHeaders(languages: readonly Language[]): string[] {
  return languages.flatMap((language) => HEADERS.map((header) => `${header}:${language}`));
}

/** Those in which a file with these columns says anything. */
export function languagesAmong(columns: Map<string, string>): Language[] {
  return LANGUAGES.filter((language) =>
    translatedHeaders([language]).some((header) => columns.has(header)),
  );
}

export function readTranslations(
  row: FileRecord<string>,
  languages: Language[],
): CatalogItem['translations'] {
  if (languages.length === 0) return undefined;
  const translations = languages.map((language) => {
    const cells = TEXT_COLUMNS.map(({ header, name, parse }) => [
      name,
      row.read<unknown>(`${header}:${language}`, parse),
    ]);
    return [language, Object.fromEntries(cells) as TextItem] as const;
  });
  return Object.fromEntries(translations);
}

export function translatedCells(
  { translations, options }: Pick<CatalogItem, 'translations' | 'options'>,
  languages: readonly Language[],
): Cell[] {
  return languages.flatMap((language) => [
    ...TEXT_COLUMNS.map(({ name }) => translations?.[language]?.[name] ?? null),
    optionsCell(options, language),
  ]);
}
