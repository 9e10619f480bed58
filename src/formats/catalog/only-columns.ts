/** Cuts an item down to some columns, named as the native table names them. */
import { languageEntries } from '../../common/markets';
import { caseless } from '../../common/text';
import { unreadableFile } from '../faults';
import type { CatalogItem } from './item';
import { NATIVE_COLUMNS } from './native';
import { PLAIN_COLUMNS } from './plain-cells';
import { priceColumnsOf, priceFieldOf } from './price-columns';
import { translatedColumnOf } from './translated-cells';

/** Any other column's key in an item is its name in camel case. */
const KEYS: Record<string, string[]> = {
  ...Object.fromEntries(PLAIN_COLUMNS.map(({ header, field }) => [header, [field.name]])),
  vat: ['vatRate'],
  category: ['categories'],
  image: ['images', 'imageTexts'],
  ribbons: ['ribbons', 'flags'],
  related: ['relatedCodes'],
  gift_card: ['isGiftCard'],
  price_purchase: ['price_purchase', 'purchasePrice'],
};

const PARAMETER = /^param:\s*(?=\S)/;

function keysOf(column: string): string[] {
  return KEYS[column] ?? [column.replace(/_(\w)/g, (_all, letter: string) => letter.toUpperCase())];
}

function fieldOf(name: string): string {
  const plain = (header: string): string | undefined =>
    NATIVE_COLUMNS.find((each) => each === header);
  if (PARAMETER.test(name)) return `param:${caseless(name.replace(PARAMETER, ''))}`;
  const field = plain(name) ?? priceFieldOf(name) ?? translatedColumnOf(name, plain);
  if (!field) throw unreadableFile('onlyUnknown', { name, known: NATIVE_COLUMNS.join(', ') });
  return field;
}

function pick<Values extends object>(values: Values, keys: string[]): Partial<Values> {
  return Object.fromEntries(
    Object.entries(values).filter(([key]) => keys.includes(key)),
  ) as Partial<Values>;
}

export function onlyColumns(names: string[]): (item: CatalogItem) => CatalogItem {
  const fields = names.map(fieldOf);
  const keys = ['currency', 'isNet', ...fields.flatMap(keysOf)];
  const tiers = priceColumnsOf(fields).map(({ tier }) => tier);
  const keysIn = (language: string): string[] =>
    fields
      .filter((field) => field.endsWith(`:${language}`))
      .flatMap((field) => keysOf(field.slice(0, -3)));
  return (item) => {
    const texts = languageEntries(item.translations ?? {})
      .filter(([language]) => keysIn(language).length > 0)
      .map(([language, text]) => [language, pick(text, keysIn(language))] as const);
    return {
      row: item.row,
      code: item.code,
      tierPrices: item.tierPrices?.filter(({ tier }) => tiers.includes(tier)),
      parameters: item.parameters?.filter(({ name }) => fields.includes(`param:${caseless(name)}`)),
      translations: texts.length > 0 ? Object.fromEntries(texts) : undefined,
      ...pick(item, keys),
    };
  };
}
