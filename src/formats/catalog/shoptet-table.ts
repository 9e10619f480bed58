import { isPresent } from '../../common/lists';
import type { FileRecord, Findings } from '../faults';
import type { Source } from '../source';
import { type Table, bySynonyms, openTable, requireColumns, sheetsOf } from '../tables';
import {
  madeCode,
  parseCategoryPath,
  parseOpenDay,
  textsByAddress,
  toParameters,
  variantName,
  wholeText,
} from './foreign';
import type { CatalogItem, CatalogReadOptions, CatalogReader, Parameter } from './item';
import { type PriceColumn, readTierPrices } from './price-columns';
import { OFFER_FIELDS, parseShoptetCode, readOffer } from './shoptet-offer';
import {
  type Flag,
  PRODUCT_FIELDS,
  readProductFields,
  readWarranty,
  ribbonsOf,
  videoAddressIn,
} from './shoptet-product';
import { parseCode, parseYesNo, usableImages } from './values';

const COLUMNS = [
  ...['code', 'pairCode', 'guid', 'includingVat', 'variantVisibility', 'relatedVideo'],
  ...Object.keys({ ...PRODUCT_FIELDS, ...OFFER_FIELDS }),
];

const columnOf = bySynonyms<string>({
  ...Object.fromEntries(COLUMNS.map((name) => [name, []])),
  percentVat: ['vat'],
});

const OWN_COLUMNS = ['pairCode', 'includingVat', 'productVisibility', 'defaultcategory'];
const NUMBERED =
  /^(default(category|image)|(categoryText|image(desc)?|textProperty|(related|alternative)Product)\d*)$/i;
const FLAG = /^(\w+)flag(active|validfrom|validuntil)$/;
const LIST_PRICE = /^pricelist:(\d{1,9}):price$/;
const NAMED = /^(variant|filteringProperty):\s*(?=\S)/i;

type Row = FileRecord<string>;

type Named = [field: string, name: string];

/** The columns of which a file can have any number. */
type Lists = Record<'categories' | 'images' | 'properties' | 'related' | 'flags', string[]> &
  Record<'options' | 'filters', Named[]> & { prices: PriceColumn[] };

function fieldOf(header: string): string | undefined {
  if (NAMED.test(header)) return header.toLowerCase();
  const joined = header.replace(/[\s_-]/g, '').toLowerCase();
  return [NUMBERED, FLAG, LIST_PRICE].some((pattern) => pattern.test(joined))
    ? joined
    : columnOf(header);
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
    images: like('defaultimage', 'image').filter((field) => !field.startsWith('imagedesc')),
    related: like('relatedproduct', 'alternativeproduct'),
    flags: fields.flatMap((field) => /^(\w+)flagactive$/.exec(field)?.[1] ?? []),
    prices: like('pricelist:').map((field) => ({
      field,
      tier: field.replace(LIST_PRICE, 'shoptet-$1'),
      isList: true,
    })),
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
  return [...toParameters([...filters, ...properties], findings), ...readWarranty(row, findings)];
}

function readFlag(row: Row, code: string): Flag {
  return {
    code,
    isActive: row.read(`${code}flagactive`, parseYesNo) ?? false,
    from: row.read(`${code}flagvalidfrom`, parseOpenDay),
    to: row.read(`${code}flagvaliduntil`, parseOpenDay),
  };
}

function readProduct(
  row: Row,
  lists: Lists,
  { now }: CatalogReadOptions,
  findings: Findings,
): Omit<CatalogItem, 'code'> {
  const paths = lists.categories.map((field) => row.read(field, parseCategoryPath));
  const categories = paths.filter(isPresent).filter((path) => path.length > 0);
  const images = lists.images.map((field): [string, string | undefined] => [
    row.text(field) ?? '',
    field === 'defaultimage' ? undefined : row.text(field.replace('image', 'imagedesc')),
  ]);
  const related = lists.related.map((field) => row.read(field, parseShoptetCode)).filter(isPresent);
  const flags = lists.flags.map((code) => readFlag(row, code));
  return {
    ...readProductFields(row),
    row: row.row,
    categories: categories.length > 0 ? categories : undefined,
    images: usableImages(
      images.map(([address]) => address),
      findings,
    ),
    imageTexts: textsByAddress(images),
    parameters: readProperties(row, lists, findings),
    relatedCodes: related.length > 0 ? related : undefined,
    flags: ribbonsOf(flags, now, findings),
    video_url: videoAddressIn(row.text('relatedVideo')),
  };
}

/** The row's product, or its parent and then its variant. */
function readRow(
  row: Row,
  lists: Lists,
  options: CatalogReadOptions,
  findings: Findings,
): CatalogItem[] {
  const product = readProduct(row, lists, options, findings);
  const holdsVat = row.read('includingVat', parseYesNo);
  const offer = readOffer(row, isPresent(holdsVat) ? !holdsVat : undefined, options, findings);
  if (lists.prices.length > 0 && !options.withoutPrices)
    offer.tierPrices = readTierPrices(row, lists.prices, offer.currency ?? 'EUR');
  const choices = toParameters(readNamed(row, lists.options), findings);
  const name = variantName(product.name, choices);
  if (!row.text('code')) findings.warn('madeCodes');
  const code = row.read('code', parseShoptetCode) ?? madeCode('shoptet', name ?? '');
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

/** How their cells are written is not documented, so only the XML's are read. */
function hasSurcharges(source: Source): boolean {
  return sheetsOf(source).some(({ head }) =>
    head.flat().some((cell) => cell.startsWith('surchargeParameter:')),
  );
}

export const readShoptetTable: CatalogReader = (source, options) => {
  const table = openTable(source, fieldOf, options.map);
  if (!table || !OWN_COLUMNS.some((field) => table.has(field))) return undefined;
  requireColumns(table, ['code']);
  const lists = findLists(table);
  const names: Record<string, string> = { vat: 'percentVat', parent_code: 'pairCode' };

  return {
    format: 'shoptet',
    ownLists: new Map(lists.prices.map(({ tier }) => [tier, tier.replace('shoptet-', 'Shoptet ')])),
    columnOf: (field) => names[field] ?? field,
    async *items(findings) {
      const parents = new Set<string>();
      if (hasSurcharges(source)) findings.warn('surcharges');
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
