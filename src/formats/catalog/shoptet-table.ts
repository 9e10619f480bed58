import { isPresent } from '../../common/lists';
import { LONGEST_SEO_DESCRIPTION, LONGEST_SEO_TITLE } from '../../common/search-engines';
import type { FileRecord, Findings } from '../faults';
import { type Table, bySynonyms, openTable, requireColumns } from '../tables';
import {
  joinDescriptions,
  madeCode,
  parseCategoryPath,
  seoText,
  toParameters,
  variantName,
  wholeText,
} from './foreign';
import type { CatalogItem, CatalogReadOptions, CatalogReader, Parameter } from './item';
import { readOffer, readVisibility } from './shoptet-offer';
import { parseCode, parseDescription, parseName, parseYesNo, usableImages } from './values';

const columnOf = bySynonyms<string>({
  code: [],
  pairCode: [],
  guid: [],
  name: [],
  shortDescription: [],
  description: [],
  manufacturer: [],
  ean: [],
  price: [],
  priceRatio: [],
  includingVat: [],
  percentVat: ['vat'],
  currency: [],
  stock: [],
  unit: [],
  negativeAmount: [],
  availabilityInStock: [],
  availabilityOutOfStock: [],
  seoTitle: [],
  metaDescription: [],
  weight: [],
  productVisibility: [],
  variantVisibility: [],
});

const OWN_COLUMNS = ['pairCode', 'includingVat', 'productVisibility', 'defaultcategory'];
const NUMBERED = /^(default(category|image)|(categoryText|image|textProperty)\d*)$/i;
const NAMED = /^(variant|filteringProperty):\s*(?=\S)/i;

type Row = FileRecord<string>;

type Named = [field: string, name: string];

/** The columns of which a file can have any number. */
type Lists = Record<'categories' | 'images' | 'properties', string[]> &
  Record<'options' | 'filters', Named[]>;

function fieldOf(header: string): string | undefined {
  if (NAMED.test(header)) return header.toLowerCase();
  const joined = header.replace(/[\s_-]/g, '').toLowerCase();
  return NUMBERED.test(joined) ? joined : columnOf(header);
}

function findLists(table: Table<string>): Lists {
  const fields = [...table.columns.keys()];
  const named = (field: string): Named => [
    field,
    table.meaningOf(table.columns.get(field) ?? '').replace(NAMED, ''),
  ];
  const like = (...starts: string[]): string[] =>
    starts.flatMap((start) => fields.filter((field) => field.startsWith(start)));
  return {
    categories: like('defaultcategory', 'categorytext'),
    images: like('defaultimage', 'image'),
    options: like('variant:').map(named),
    filters: like('filteringproperty:').map(named),
    properties: like('textproperty'),
  };
}

function readNamed(row: Row, columns: Named[]): [string, string][] {
  return columns.map(([field, name]) => [name, row.text(field) ?? '']);
}

function readProperties(row: Row, lists: Lists, findings: Findings): Parameter[] {
  const filters = readNamed(row, lists.filters).flatMap(([name, values]) =>
    values.split(';').map((value): [string, string] => [name, value]),
  );
  const properties = lists.properties.map((field): [string | undefined, string] => {
    const [name, ...value] = (row.text(field) ?? '').split(';');
    return [name, value.join(';')];
  });
  return toParameters([...filters, ...properties], findings);
}

function readProduct(row: Row, lists: Lists, findings: Findings): Omit<CatalogItem, 'code'> {
  const paths = lists.categories.map((field) => row.read(field, parseCategoryPath));
  const categories = paths.filter(isPresent).filter((path) => path.length > 0);
  return {
    row: row.row,
    name: row.read('name', parseName) ?? undefined,
    description: joinDescriptions(
      row.read('shortDescription', parseDescription),
      row.read('description', parseDescription),
    ),
    manufacturer: row.read('manufacturer', parseName),
    categories: categories.length > 0 ? categories : undefined,
    images: usableImages(
      lists.images.map((field) => row.text(field) ?? ''),
      findings,
    ),
    parameters: readProperties(row, lists, findings),
    seo_title: seoText(row.text('seoTitle'), LONGEST_SEO_TITLE),
    seo_description: seoText(row.text('metaDescription'), LONGEST_SEO_DESCRIPTION),
    ...readVisibility(row.text('productVisibility')),
  };
}

/** The row's product, or its parent and then its variant. */
function readRow(
  row: Row,
  lists: Lists,
  options: CatalogReadOptions,
  findings: Findings,
): CatalogItem[] {
  const product = readProduct(row, lists, findings);
  const holdsVat = row.read('includingVat', parseYesNo);
  const offer = readOffer(row, isPresent(holdsVat) ? !holdsVat : undefined, options, findings);
  const choices = toParameters(readNamed(row, lists.options), findings);
  const name = variantName(product.name, choices);
  if (!row.text('code')) findings.warn('madeCodes');
  const code = row.read('code', parseCode) ?? madeCode('shoptet', name ?? '');
  const pairCode = wholeText(row.text('pairCode'));
  if (!pairCode) {
    return [
      { ...product, ...offer, code, parameters: [...(product.parameters ?? []), ...choices] },
    ];
  }
  // An export may number its pairs anew, but a product keeps its guid.
  const parentCode = madeCode('shoptet', row.read('guid', parseCode) ?? pairCode);
  const visible = row.read('variantVisibility', parseYesNo) ?? undefined;
  return [
    { ...product, code: parentCode, vatRate: offer.vatRate, currency: offer.currency },
    { ...offer, row: row.row, code, parentCode, name, parameters: choices, visible },
  ];
}

export const readShoptetTable: CatalogReader = (source, options) => {
  const table = openTable(source, fieldOf, options.map);
  if (!table || !OWN_COLUMNS.some((field) => table.has(field))) return undefined;
  requireColumns(table, ['code']);
  const lists = findLists(table);
  const names: Record<string, string> = { vat: 'percentVat', parent_code: 'pairCode' };

  return {
    format: 'shoptet',
    columnOf: (field) => names[field] ?? field,
    async *items(findings) {
      const parents = new Set<string>();
      for await (const row of table.records(findings)) {
        const [product, variant] = readRow(row, lists, options, findings);
        if (!row.passes(findings) || !product) continue;
        if (!variant || !parents.has(product.code)) yield product;
        if (!variant) continue;
        parents.add(product.code);
        yield variant;
      }
    },
  };
};
