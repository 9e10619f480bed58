import { isPresent, unique } from '../../common/lists';
import { isMeasure } from '../../common/measures';
import type { Currency } from '../../common/money';
import type { FileRecord, Findings } from '../faults';
import type { Source } from '../source';
import {
  type ColumnMap,
  type Table,
  openTable,
  parseDecimal,
  requireColumns,
  sheetsOf,
  splitEscaped,
  splitList,
} from '../tables';
import {
  NameList,
  backordered,
  cutText,
  descriptionsOf,
  leastQuantity,
  madeCode,
  parseCategoryPath,
  readSale,
  seoTexts,
  stateAssumptions,
  stockOf,
  toParameters,
  wholeText,
} from './foreign';
import type { CatalogItem, CatalogReadOptions, CatalogReader, Parameter } from './item';
import { saleUnitNamed } from './measure-cells';
import {
  parseCode,
  parseDescription,
  parseEan,
  parseName,
  parseWeight,
  priceIn,
  usableImages,
} from './values';
import { fieldOf, isOwnHeader } from './woocommerce-headers';

const KILOGRAMS_IN = { weight: 1, weight_g: 0.001, weight_lbs: 0.45359237, weight_oz: 0.028349523 };
const TYPES = /^(simple|variable|variation|grouped|external)(,|$)/i;

type Row = FileRecord<string>;

/** Headers are translated but types are not, so an export is known by its type column. */
function findTypeColumn(source: Source): ColumnMap | undefined {
  for (const { head } of sheetsOf(source)) {
    const rows = head.filter((cells) => cells.filter(Boolean).length > 1);
    const start = rows.findIndex((cells) => cells.some((cell) => TYPES.test(cell)));
    const position = rows[start]?.findIndex((cell) => TYPES.test(cell)) ?? -1;
    const header = rows[start - 1] ?? [];
    const name = header[position];
    if (name && header.some(isOwnHeader)) return { [name]: 'type' };
  }
  return undefined;
}

function hasType(row: Row, type: string): boolean {
  return splitList(row.text('type')?.toLowerCase() ?? '', ',').includes(type);
}

function codeOf(row: Row): string {
  const key = row.read('id', wholeText) ?? row.text('name') ?? '';
  return row.read('code', parseCode) ?? madeCode('woo', key);
}

/** What rows say of each other. They name one another by SKU or as `id:12`, in any order. */
interface Relations {
  codes: Map<string, string>;
  parts: Map<string, { code: string; price: number }>;
}

function idOf(row: Row): string {
  return `id:${wholeText(row.text('id'))}`;
}

function partNamesOf(row: Row): string[] {
  return splitList(row.text('parts') ?? '', ',');
}

async function readRelations(
  table: Table<string>,
  { currency = 'EUR' }: CatalogReadOptions,
  findings: Findings,
): Promise<Relations> {
  const quietly = { ...findings, refuse: () => undefined };
  const relations: Relations = { codes: new Map(), parts: new Map() };
  const wanted = new Set<string>();
  for await (const row of table.records(quietly)) {
    if (!hasType(row, 'variation')) relations.codes.set(idOf(row), structuredClone(codeOf(row)));
    if (hasType(row, 'grouped')) for (const name of partNamesOf(row)) wanted.add(name);
  }
  if (wanted.size === 0) return relations;
  for await (const row of table.records(quietly)) {
    const [code, price] = [codeOf(row), row.read('price', priceIn(currency))];
    if (!price || !hasType(row, 'simple')) continue;
    for (const name of [idOf(row), code]) {
      if (wanted.has(name)) relations.parts.set(name, { code, price });
    }
  }
  return relations;
}

/** A group has no price, so as a set it costs what its parts do. Undefined when one is unfit. */
function readSet(row: Row, relations: Relations): Partial<CatalogItem> | undefined {
  const names = unique(partNamesOf(row));
  const parts = names.map((name) => relations.parts.get(name)).filter(isPresent);
  if (parts.length === 0 || parts.length < names.length) return undefined;
  const price = parts.reduce((total, part) => total + part.price, 0);
  return { partCodes: parts.map((part) => part.code), price, stock: undefined };
}

function readAttributes(row: Row, fields: string[], findings: Findings): Parameter[] {
  const pairs = fields.flatMap((field) => {
    const name = row.text(field);
    const values = splitList(row.text(field.replace('name', 'value')) ?? '', ',');
    if (name && values.length === 0 && hasType(row, 'variation'))
      findings.warn('anyValue', { name });
    return values.map((value): [string | undefined, string] => [name, value]);
  });
  return toParameters(pairs, findings);
}

function readStock(row: Row, findings: Findings): CatalogItem['stock'] {
  if (row.text('stock') === 'parent') {
    findings.warn('sharedStock');
    return null;
  }
  if (hasType(row, 'variable')) return undefined;
  if (!row.text('stock') && ['0', 'backorder'].includes(wholeText(row.text('in_stock')))) return 0;
  return row.read('stock', stockOf(findings, saleUnitNamed(row.text('sold_by') ?? '')));
}

function takesBackorders(row: Row): boolean {
  if (hasType(row, 'variable')) return false;
  const isAllowed = ['1', 'notify'].includes(wholeText(row.text('backorders')));
  return isAllowed || row.text('in_stock') === 'backorder';
}

function readGrams(row: Row): number | undefined {
  for (const [field, kilograms] of Object.entries(KILOGRAMS_IN)) {
    const thousandths = row.read(field, parseWeight);
    if (thousandths) return Math.round(thousandths * kilograms);
  }
  return undefined;
}

function parseLines(text: string): string {
  return parseDescription(text.replace(/\\(\\?)n/g, (_, escaped) => (escaped ? '\\n' : '\n')));
}

/** A plugin's template, such as `%%title%% | %%sitename%%`, is no text. */
function readSearchTexts(row: Row): Partial<CatalogItem> {
  const textOf = (...fields: string[]): string | undefined =>
    fields.map(row.text).find((text) => text && !/%\w+%/.test(text));
  return seoTexts(textOf('seo_title', 'rank_title'), textOf('seo_description', 'rank_description'));
}

function readTerms(row: Row, currency: Currency, findings: Findings): Partial<CatalogItem> {
  const unit = saleUnitNamed(row.text('sold_by') ?? '');
  const costs = ['price_purchase', 'plugin_cost'].map((field) =>
    row.read(field, priceIn(currency)),
  );
  const least = row.read('quantity_min', parseDecimal);
  const isOn = (field: string): boolean => wholeText(row.text(field)) === '1';
  return {
    sale: readSale(row, ['sale_price', 'sale_from', 'sale_to'], currency),
    purchasePrice: costs.find(isPresent),
    supplier: cutText(row.text('supplier'), 100),
    sold_by: unit,
    quantity_min: leastQuantity(least, isMeasure(unit) ? 0.001 : 1, findings),
    cart_limit: isOn('single') ? 1 : undefined,
    flags: row.text('featured') ? { Tip: isOn('featured') } : undefined,
  };
}

function codeNamed(name: string, relations: Relations): string {
  return relations.codes.get(name) ?? name.replace(/^id:/, 'woo-');
}

function readRelatedCodes(row: Row, relations: Relations): string[] | undefined {
  const cells = ['upsells', 'cross_sells'].map(row.text).filter(Boolean);
  if (cells.length === 0) return undefined;
  return splitList(cells.join(','), ',').map((name) => codeNamed(name, relations));
}

function readItem(
  row: Row,
  { currency = 'EUR' }: CatalogReadOptions,
  findings: Findings,
): CatalogItem {
  if (!row.text('code')) findings.warn('madeCodes');
  const paths = row.read('category', (text) => splitEscaped(text, ',').map(parseCategoryPath));
  return {
    row: row.row,
    code: codeOf(row),
    name: row.read('name', parseName) ?? undefined,
    ...descriptionsOf(
      row.read('short_description', parseLines),
      row.read('description', parseLines),
    ),
    price: row.read('price', priceIn(currency)) ?? undefined,
    ...readTerms(row, currency, findings),
    ...readSearchTexts(row),
    url: row.text('url') || undefined,
    stock: readStock(row, findings),
    ...(takesBackorders(row) && backordered(findings)),
    unlisted: row.read('unlisted', (text) => /^hidden$/i.test(text)) ?? undefined,
    categories: paths?.filter((path) => path.length > 0),
    tags: row.read('tags', (text) => splitList(text, ',').map(parseName)) ?? undefined,
    images: usableImages(row.text('image')?.split(/\s*,\s*(?=https?:\/\/)/i) ?? [], findings),
    ean: row.read('ean', parseEan),
    manufacturer: row.read('manufacturer', parseName),
    weight_grams: readGrams(row),
    visible: row.read('visible', (text) => /^(1([.,]0+)?|true)$/i.test(text)) ?? undefined,
  };
}

async function* readItems(
  table: Table<string>,
  options: CatalogReadOptions,
  findings: Findings,
): AsyncGenerator<CatalogItem> {
  stateAssumptions(options, findings);
  if (options.vat === undefined) findings.warn('assumedRate');
  const relations = await readRelations(table, options, findings);
  const attributes = [...table.columns.keys()].filter((field) => field.startsWith('name:'));
  const [grouped, ordinary] = [new NameList(), new NameList()];
  for await (const row of table.records(findings)) {
    const set = hasType(row, 'grouped') ? readSet(row, relations) : {};
    if (!set) {
      grouped.add(codeOf(row));
      continue;
    }
    if (set.partCodes) findings.warn('groupedSets');
    const item = Object.assign(readItem(row, options, findings), set);
    item.parameters = readAttributes(row, attributes, findings);
    item.relatedCodes = readRelatedCodes(row, relations);
    if (hasType(row, 'variation')) {
      const parent = row.require('parent_code', parseCode) ?? '';
      item.parentCode = codeNamed(parent, relations);
    }
    if (['external', 'downloadable', 'virtual'].some((type) => hasType(row, type)))
      ordinary.add(item.code);
    if (row.passes(findings)) yield item;
  }
  grouped.report(findings, 'grouped');
  ordinary.report(findings, 'ordinaryGoods');
}

export const readWooCommerce: CatalogReader = (source, options) => {
  const typeColumn = findTypeColumn(source);
  const table = typeColumn && openTable(source, fieldOf, { ...typeColumn, ...options.map });
  if (!table) return undefined;
  requireColumns(table, ['name', 'price']);
  return {
    format: 'woocommerce',
    columnOf: (field) => table.columns.get(field) ?? field,
    items: (findings) => readItems(table, options, findings),
  };
};
