/** A row of the native table as JSON has it: by the columns' names, with numbers and booleans. */
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../common/markets';
import { isPresent } from '../../common/lists';
import { FileRecord } from '../faults';
import { cleanText } from '../source';
import type { Cell } from '../tables';
import type { CatalogFile, CatalogItem } from './item';
import { NATIVE_COLUMNS, fieldOf, nativeCatalogOf, nativeHeader, nativeRow } from './native';
import { PLAIN_COLUMNS } from './plain-cells';

export type NativeValue = string | number | boolean | null;
export type NativeValues = Record<string, NativeValue>;
export type ValueKind = 'text' | 'number' | 'flag';

const NUMBERS = /^(price|price_czk|price_wholesale|vat|stock|price(_from)?:.*)$/;
const TEXT_KINDS = ['line', 'lines', 'html', 'choice'];
const PLAIN_KINDS = new Map(PLAIN_COLUMNS.map(({ header, field }) => [header, field.kind]));

export function valueKindOf(column: string): ValueKind {
  const kind = PLAIN_KINDS.get(column);
  if (kind === 'flag' || column === 'gift_card') return 'flag';
  return NUMBERS.test(column) || (kind && !TEXT_KINDS.includes(kind)) ? 'number' : 'text';
}

function toValue(column: string, cell: Cell = null): NativeValue {
  if (cell === null || cell === '') return column === 'gift_card' ? false : null;
  const kind = valueKindOf(column);
  if (kind === 'text') return cell;
  return kind === 'flag' ? Boolean(cell) : Number(cell);
}

/** The columns with a colon are there only where the item has a value. */
export function nativeValues(item: Omit<CatalogItem, 'row'>): NativeValues {
  const attributes = (item.parameters ?? []).map(({ name }) => name);
  const languages = LANGUAGES.filter(
    (language) =>
      language !== DEFAULT_LANGUAGE && (item.translations?.[language] ?? item.options?.length),
  );
  const tiers = (item.tierPrices ?? []).map(({ tier }) => tier);
  const cells = nativeRow(item, attributes, languages);
  const entries = nativeHeader(attributes, languages, tiers)
    .map((column, index) => [column, toValue(column, cells[index])] as const)
    .filter(([, value], index) => index < NATIVE_COLUMNS.length || isPresent(value));
  return Object.fromEntries(entries);
}

/** By the name that an export gives it, and by none of those that a file may use besides. */
export function isNativeColumn(name: string): boolean {
  const field = fieldOf(name);
  return field === name || Boolean(field && name.startsWith('param:'));
}

/** A file's `1.125` might be a thousand, so a further zero shows that it is a fraction. */
function toText(value: NativeValue): string {
  if (typeof value === 'number') return String(value).replace(/\.\d{3}$/, '$&0');
  return cleanText(String(value ?? ''));
}

/** A catalogue of one row, in euros. */
export function catalogOfValues(values: NativeValues): CatalogFile {
  const columns = new Map(Object.keys(values).map((name) => [fieldOf(name) ?? name, name]));
  const columnOf = (field: string): string => columns.get(field) ?? field;
  const textOf = (field: string): string | undefined =>
    columns.has(field) ? toText(values[columnOf(field)] ?? null) : undefined;
  const records = (): FileRecord<string>[] => [new FileRecord(1, textOf, columnOf)];
  return nativeCatalogOf({ columns, meaningOf: cleanText, records }, 'EUR');
}
