import { unique } from '../../common/lists';
import type { Language } from '../../common/markets';
import type { Currency } from '../../common/money';
import type { PriceTier } from '../../common/price-tiers';
import { caseless } from '../../common/text';
import { type FileRecord, type Findings, unreadableFile } from '../faults';
import {
  type Cell,
  type Table,
  bySynonyms,
  escapeListValue,
  openTable,
  parsePercent,
  splitEscaped,
  splitList,
} from '../tables';
import type { CatalogFile, CatalogItem, CatalogReader, Parameter, PlainItem } from './item';
import { stockIn } from './measure-cells';
import { optionsCell, readOptions } from './option-cells';
import { PLAIN_COLUMNS, plainCell } from './plain-cells';
import { priceColumnsOf, priceFieldOf, priceHeaderOf, readTierPrices } from './price-columns';
import {
  languagesAmong,
  readTranslations,
  translatedCells,
  translatedColumnOf,
  translatedHeaders,
} from './translated-cells';
import {
  checkCategoryPath,
  parseCode,
  parseName,
  parseYesNo,
  priceIn,
  usableImages,
} from './values';

/** Those that are not among the plain fields. */
const COLUMNS = {
  code: ['kód', 'kód produktu', 'kód tovaru', 'kód zboží', 'product code', 'sku'],
  name: ['názov', 'název', 'názov produktu', 'název produktu', 'product name', 'title'],
  price: ['cena', 'cena s DPH', 'cena EUR', 'cena €', 'price EUR', 'price €', 'price with VAT'],
  vat: ['DPH', 'sadzba DPH', 'sazba DPH', 'VAT rate'],
  stock: ['sklad', 'skladom', 'skladem', 'zásoba', 'množstvo', 'množství', 'quantity'],
  category: ['kategória', 'kategorie', 'categories'],
  parent_code: ['kód rodiča', 'kód rodiče', 'nadradený kód', 'nadřazený kód'],
  tags: ['štítky', 'tagy', 'kľúčové slová', 'klíčová slova'],
  image: ['obrázok', 'obrázek', 'obrázky', 'images'],
  price_czk: ['cena CZK', 'cena Kč'],
  price_wholesale: ['veľkoobchodná cena', 'velkoobchodní cena', 'wholesale price'],
  ribbons: ['stužky'],
  options: ['voľby', 'príplatky'],
  related: ['súvisiace produkty', 'související produkty'],
  gift_card: ['darčeková karta', 'dárková karta'],
};

/** Spreadsheets count on these places, so an export begins with them. */
const FIRST_COLUMNS = [
  ...['code', 'name', 'price', 'vat', 'stock', 'category', 'parent_code', 'ean', 'description'],
  ...['tags', 'image', 'weight', 'cart_limit', 'price_czk', 'price_wholesale', 'manufacturer'],
  ...['lead_days', 'ribbons', 'visible'],
];

const SYNONYMS: Record<string, string[]> = { ...COLUMNS };
for (const { header, synonyms } of PLAIN_COLUMNS) SYNONYMS[header] = synonyms;

export const NATIVE_COLUMNS = unique([
  ...FIRST_COLUMNS,
  ...PLAIN_COLUMNS.map(({ header }) => header),
  ...Object.keys(COLUMNS),
]);

/** The plain fields whose columns follow the first ones. */
export const FURTHER_COLUMNS = PLAIN_COLUMNS.filter(
  ({ header }) => !FIRST_COLUMNS.includes(header),
);

type Column = keyof typeof COLUMNS;
type Row = FileRecord<string>;

const PARAMETER = /^param(?:eter|etr)?\s*:\s*(?=\S)/i;
const columnOf = bySynonyms(SYNONYMS);

export function fieldOf(header: string): string | undefined {
  if (!PARAMETER.test(header))
    return priceFieldOf(header) ?? translatedColumnOf(header, columnOf) ?? columnOf(header);
  return `param:${caseless(header.replace(PARAMETER, ''))}`;
}

function readList(row: Row, field: string, separators: string): string[] | undefined {
  const values = row.read(field, (text) => splitList(text, separators).map(parseName));
  return values === null ? [] : values;
}

function readCategories(row: Row): string[][] | undefined {
  const paths = row.read('category', (text) =>
    splitEscaped(text, '|').map((path) => checkCategoryPath(splitList(path, '>'))),
  );
  return paths === null ? [] : paths?.filter((path) => path.length > 0);
}

function readParameters(row: Row, columns: [string, string][]): Parameter[] {
  return columns.flatMap(([field, name]) => {
    const values = readList(row, field, '|');
    return values ? [{ name, values }] : [];
  });
}

function readPlain(row: Row): PlainItem {
  const values: Record<string, unknown> = {};
  for (const { field, header, parse } of PLAIN_COLUMNS)
    values[field.name] = row.read(header, parse);
  return values;
}

function readItem(row: Row, currency: Currency, findings: Findings): CatalogItem {
  const plain = readPlain(row);
  return {
    row: row.row,
    code: row.require('code', parseCode) ?? '',
    parentCode: row.read('parent_code', parseCode),
    name: row.read('name', parseName) ?? undefined,
    price: row.read('price', priceIn(currency)) ?? undefined,
    priceWholesale: row.read('price_wholesale', priceIn(currency)),
    priceCzk: row.read('price_czk', priceIn('CZK')),
    vatRate: row.read('vat', parsePercent) ?? undefined,
    stock: row.read('stock', stockIn(plain.sold_by)),
    categories: readCategories(row),
    tags: readList(row, 'tags', ',|'),
    ribbons: readList(row, 'ribbons', ',|'),
    relatedCodes: readList(row, 'related', '|'),
    isGiftCard: row.read('gift_card', parseYesNo) ?? undefined,
    images: usableImages(row.text('image')?.split(/[\s|,;]+(?=https?:\/\/)/i) ?? [], findings),
    ...plain,
  };
}

/** The headers whose cells change nothing. A net price needs its rate, and a stock its unit. */
function unusedHeaders(columns: Map<string, string>, only: string[]): string[] {
  const chosen = only.map((name) => fieldOf(name) ?? name);
  const isUsed = (field: string): boolean =>
    field === 'code' ||
    chosen.includes(field) ||
    (field === 'vat' && chosen.some((name) => name.startsWith('price'))) ||
    (field === 'sold_by' && chosen.includes('stock')) ||
    (field.startsWith('options') && chosen.includes('options'));
  return [...columns].filter(([field]) => !isUsed(field)).map(([, header]) => header);
}

export const readNativeCatalog: CatalogReader = (source, { currency = 'EUR', map, only }) => {
  const table = openTable(source, fieldOf, map);
  if (!table) return undefined;
  if (!table.columns.has('code')) throw unreadableFile('noColumn', { name: 'code' });
  return nativeCatalogOf(table, currency, only);
};

type NativeTable = Pick<Table<string>, 'columns' | 'meaningOf'> & {
  records(findings: Findings): AsyncIterable<Row> | Iterable<Row>;
};

export function nativeCatalogOf(
  table: NativeTable,
  currency: Currency,
  only?: string[],
): CatalogFile {
  const parameters = [...table.columns]
    .filter(([field]) => field.startsWith('param:'))
    .map(([field, header]): [string, string] => [
      field,
      table.meaningOf(header).replace(PARAMETER, ''),
    ]);
  const languages = languagesAmong(table.columns);
  const prices = priceColumnsOf(table.columns.keys());
  const unused = only && unusedHeaders(table.columns, only);

  return {
    format: 'csv',
    priceLists: prices.filter(({ isList }) => isList).map(({ tier }) => tier),
    columnOf: (field) => table.columns.get(field) ?? field,
    headerOf: (field) => table.columns.get(field),
    async *items(findings) {
      for await (const row of table.records(findings)) {
        const item = readItem(row, currency, findings);
        item.parameters = readParameters(row, parameters);
        item.translations = readTranslations(row, languages);
        item.options = readOptions(row, languages, currency);
        if (prices.length > 0) item.tierPrices = readTierPrices(row, prices, currency);
        if (row.passes(findings, unused)) yield item;
      }
    },
  };
}

export function nativeHeader(
  attributes: string[],
  languages: Language[],
  tiers: PriceTier[],
): string[] {
  return [
    ...NATIVE_COLUMNS,
    ...tiers.map(priceHeaderOf),
    ...translatedHeaders(languages),
    ...attributes.map((name) => `param:${name}`),
  ];
}

function joinList(values: string[] | undefined, separators: string, glue: string): string {
  return values?.map((value) => escapeListValue(value, separators)).join(glue) ?? '';
}

/** The item's `tierPrices` are those of the header's tiers, in their order. */
export function nativeRow(
  item: Omit<CatalogItem, 'row'>,
  attributes: string[],
  languages: Language[],
): Cell[] {
  const cells: Record<Column, Cell | undefined> & Record<string, Cell | undefined> = {
    code: item.code,
    name: item.name,
    price: item.price?.toFixed(2),
    vat: item.vatRate,
    stock: item.stock,
    category: item.categories?.map((path) => joinList(path, '|>', ' > ')).join(' | '),
    parent_code: item.parentCode,
    tags: joinList(item.tags, ',|', ', '),
    image: item.images?.join(' | '),
    price_czk: item.priceCzk?.toFixed(2),
    price_wholesale: item.priceWholesale?.toFixed(2),
    ribbons: joinList(item.ribbons, ',|', ', '),
    options: optionsCell(item.options),
    related: joinList(item.relatedCodes, '|', ' | '),
    gift_card: item.isGiftCard ? 1 : null,
  };
  for (const { field, header } of PLAIN_COLUMNS) cells[header] = plainCell(field, item[field.name]);
  const values = new Map(item.parameters?.map(({ name, values }) => [name, values]));
  return [
    ...NATIVE_COLUMNS.map((column) => cells[column] ?? null),
    ...(item.tierPrices ?? []).map(({ price }) => price?.toFixed(2) ?? null),
    ...translatedCells(item, languages),
    ...attributes.map((name) => joinList(values.get(name), '|', ' | ')),
  ];
}
