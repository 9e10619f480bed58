import type { Currency } from '../../common/money';
import { fold } from '../../common/text';
import { type FileRecord, type Findings, unreadableFile } from '../faults';
import {
  type Cell,
  bySynonyms,
  escapeListValue,
  openTable,
  parsePercent,
  splitEscaped,
  splitList,
} from '../tables';
import type { CatalogItem, CatalogReader, Parameter } from './item';
import {
  checkCategoryPath,
  countWithin,
  parseCode,
  parseDescription,
  parseEan,
  parseName,
  parseWeight,
  parseYesNo,
  priceIn,
  usableImages,
} from './values';

/** In the order of an export. */
const COLUMNS = {
  code: ['kód', 'kód produktu', 'kód tovaru', 'kód zboží', 'product code', 'sku'],
  name: ['názov', 'název', 'názov produktu', 'název produktu', 'product name', 'title'],
  price: ['cena', 'cena s DPH', 'cena EUR', 'cena €', 'price EUR', 'price €', 'price with VAT'],
  vat: ['DPH', 'sadzba DPH', 'sazba DPH', 'VAT rate'],
  stock: ['sklad', 'skladom', 'skladem', 'zásoba', 'množstvo', 'množství', 'quantity'],
  category: ['kategória', 'kategorie', 'categories'],
  parent_code: ['kód rodiča', 'kód rodiče', 'nadradený kód', 'nadřazený kód'],
  ean: ['čiarový kód', 'čárový kód', 'gtin', 'barcode'],
  description: ['popis'],
  tags: ['štítky', 'tagy', 'kľúčové slová', 'klíčová slova'],
  image: ['obrázok', 'obrázek', 'obrázky', 'images'],
  weight: ['hmotnosť', 'hmotnosť kg', 'váha', 'váha kg', 'weight kg'],
  cart_limit: ['limit košíka', 'limit košíku'],
  price_czk: ['cena CZK', 'cena Kč'],
  price_wholesale: ['veľkoobchodná cena', 'velkoobchodní cena', 'wholesale price'],
  manufacturer: ['výrobca', 'výrobce', 'brand'],
  lead_days: ['dodacia lehota', 'dodací lhůta'],
  ribbons: ['stužky'],
  visible: ['viditeľný', 'zobraziť', 'zobrazit'],
};

type Column = keyof typeof COLUMNS;
type Field = Column | `param:${string}`;
type Row = FileRecord<Field>;

const PARAMETER = /^param(?:eter|etr)?\s*:\s*(?=\S)/i;
const columnOf = bySynonyms(COLUMNS);

function fieldOf(header: string): Field | undefined {
  if (!PARAMETER.test(header)) return columnOf(header);
  return `param:${fold(header.replace(PARAMETER, ''))}`;
}

function readList(row: Row, field: Field, separators: string): string[] | undefined {
  const values = row.read(field, (text) => splitList(text, separators).map(parseName));
  return values === null ? [] : values;
}

function readCategories(row: Row): string[][] | undefined {
  const paths = row.read('category', (text) =>
    splitEscaped(text, '|').map((path) => checkCategoryPath(splitList(path, '>'))),
  );
  return paths === null ? [] : paths?.filter((path) => path.length > 0);
}

function readParameters(row: Row, columns: [Field, string][]): Parameter[] {
  return columns.flatMap(([field, name]) => {
    const values = readList(row, field, '|');
    return values ? [{ name, values }] : [];
  });
}

function readItem(row: Row, currency: Currency, findings: Findings): CatalogItem {
  return {
    row: row.row,
    code: row.require('code', parseCode) ?? '',
    parentCode: row.read('parent_code', parseCode),
    name: row.read('name', parseName) ?? undefined,
    description: row.read('description', parseDescription),
    price: row.read('price', priceIn(currency)) ?? undefined,
    priceWholesale: row.read('price_wholesale', priceIn(currency)),
    priceCzk: row.read('price_czk', priceIn('CZK')),
    vatRate: row.read('vat', parsePercent) ?? undefined,
    stock: row.read('stock', countWithin(0, 1_000_000_000)),
    categories: readCategories(row),
    tags: readList(row, 'tags', ',|'),
    ribbons: readList(row, 'ribbons', ',|'),
    images: usableImages(row.text('image')?.split(/[\s|,;]+(?=https?:\/\/)/i) ?? [], findings),
    ean: row.read('ean', parseEan),
    manufacturer: row.read('manufacturer', parseName),
    weightGrams: row.read('weight', parseWeight),
    cartLimit: row.read('cart_limit', countWithin(1, 999)),
    leadDays: row.read('lead_days', countWithin(0, 365)),
    visible: row.read('visible', parseYesNo) ?? undefined,
  };
}

export const readNativeCatalog: CatalogReader = (source, { currency = 'EUR', map }) => {
  const table = openTable(source, fieldOf, map);
  if (!table) return undefined;
  if (!table.columns.has('code')) throw unreadableFile('noColumn', { name: 'code' });
  const parameters = [...table.columns]
    .filter(([field]) => field.startsWith('param:'))
    .map(([field, header]): [Field, string] => [
      field,
      table.meaningOf(header).replace(PARAMETER, ''),
    ]);

  return {
    format: 'csv',
    columnOf: (field) => table.columns.get(field) ?? field,
    async *items(findings) {
      for await (const row of table.records(findings)) {
        const item = readItem(row, currency, findings);
        item.parameters = readParameters(row, parameters);
        if (row.passes(findings)) yield item;
      }
    },
  };
};

export function nativeHeader(attributes: string[]): string[] {
  return [...Object.keys(COLUMNS), ...attributes.map((name) => `param:${name}`)];
}

function joinList(values: string[] | undefined, separators: string, glue: string): string {
  return values?.map((value) => escapeListValue(value, separators)).join(glue) ?? '';
}

export function nativeRow(item: Omit<CatalogItem, 'row'>, attributes: string[]): Cell[] {
  const cells: Record<Column, Cell | undefined> = {
    code: item.code,
    name: item.name,
    price: item.price?.toFixed(2),
    vat: item.vatRate,
    stock: item.stock,
    category: item.categories?.map((path) => joinList(path, '|>', ' > ')).join(' | '),
    parent_code: item.parentCode,
    ean: item.ean,
    description: item.description,
    tags: joinList(item.tags, ',|', ', '),
    image: item.images?.join(' | '),
    weight: item.weightGrams && item.weightGrams / 1000,
    cart_limit: item.cartLimit,
    price_czk: item.priceCzk?.toFixed(2),
    price_wholesale: item.priceWholesale?.toFixed(2),
    manufacturer: item.manufacturer,
    lead_days: item.leadDays,
    ribbons: joinList(item.ribbons, ',|', ', '),
    visible: Number(item.visible ?? true),
  };
  const values = new Map(item.parameters?.map(({ name, values }) => [name, values]));
  return [
    ...(Object.keys(COLUMNS) as Column[]).map((column) => cells[column] ?? null),
    ...attributes.map((name) => joinList(values.get(name), '|', ' | ')),
  ];
}
