/** The native table's cells for the fields of `product-fields.ts`. A text's is the Slovak one. */
import { toMajor, toMinor } from '../../common/money';
import type { FieldValue } from '../../common/product-field-kinds';
import { type NamedField, PRODUCT_FIELDS, PRODUCT_TEXTS } from '../../common/product-fields';
import { LEAST_QUANTITY, fromThousandths, toThousandths } from '../../common/quantities';
import { makesProductSlug } from '../../common/search-engines';
import { LONGEST_SLUG, fold } from '../../common/text';
import { BadValue, badText } from '../faults';
import { oneLine } from '../source';
import { type Cell, parseDecimal, within } from '../tables';
import { parseQuantity, parseSaleUnit } from './measure-cells';
import { countWithin, parseEan, parseWeight, parseYesNo, priceIn, textUpTo } from './values';

function parseSlug(text: string): string {
  if (!makesProductSlug(text)) throw badText('slug', text);
  return textUpTo(LONGEST_SLUG)(text);
}

function parserOf(field: NamedField): (text: string) => FieldValue {
  if (field.name === 'ean') return parseEan;
  if (field.name === 'weight_grams') return parseWeight;
  if (field.name === 'own_slug') return parseSlug;
  if (field.name === 'sold_by') return parseSaleUnit;
  switch (field.kind) {
    case 'line':
      return (text) => textUpTo(field.longest)(oneLine(text));
    case 'lines':
    case 'html':
      return textUpTo(field.longest);
    case 'whole':
      return countWithin(field.least, field.most);
    case 'decimal':
      return (text) => within(parseDecimal(text), field.least, field.most);
    case 'money':
      return (text) => toMinor(priceIn('EUR')(text));
    case 'quantity':
      return (text) => toThousandths(within(parseQuantity(text), LEAST_QUANTITY, field.most));
    case 'flag':
      return parseYesNo;
    case 'choice':
      return (text) => {
        if (field.choices.includes(fold(text))) return fold(text);
        throw new BadValue('choice', { choices: field.choices.join(', ') });
      };
  }
}

export function plainCell(field: NamedField, value: FieldValue = null): Cell {
  if (typeof value === 'boolean') return Number(value);
  if (typeof value !== 'number') return value;
  if (field.name === 'weight_grams') return value / 1000;
  if (field.kind === 'quantity') return fromThousandths(value);
  return field.kind === 'money' ? toMajor(value).toFixed(2) : value;
}

export const PLAIN_COLUMNS = [...PRODUCT_FIELDS, ...PRODUCT_TEXTS].flatMap((field) => {
  const { name, header = name, synonyms } = field;
  return synonyms ? [{ field, header, synonyms: [...synonyms], parse: parserOf(field) }] : [];
});
