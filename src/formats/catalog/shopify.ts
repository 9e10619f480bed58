import type { FileRecord, Findings } from '../faults';
import { type Table, bySynonyms, openTable, parseNumber, splitList, within } from '../tables';
import {
  backordered,
  madeCode,
  parseCategoryPath,
  seoTexts,
  stateAssumptions,
  stockOf,
  textsByAddress,
  toParameters,
  variantName,
} from './foreign';
import type { CatalogItem, CatalogReadOptions, CatalogReader, Parameter } from './item';
import {
  parseCode,
  parseDescription,
  parseEan,
  parseName,
  parseYesNo,
  priceIn,
  usableImages,
} from './values';

/** Classic headers first, then those of the current template. */
const COLUMNS = {
  handle: ['URL handle'],
  name: ['Title'],
  description: ['Body (HTML)'],
  manufacturer: ['Vendor'],
  category: ['Type'],
  tags: [],
  visible: ['Published', 'Published on online store'],
  status: [],
  code: ['Variant SKU', 'SKU'],
  ean: ['Variant Barcode', 'Variant Barcodes', 'Barcode', 'Barcodes'],
  price: ['Variant Price'],
  stock: ['Variant Inventory Qty', 'Inventory quantity'],
  tracker: ['Variant Inventory Tracker', 'Inventory tracker'],
  backorders: ['Variant Inventory Policy', 'Continue selling when out of stock'],
  grams: ['Variant Grams', 'Weight value (grams)'],
  image: ['Image Src', 'Product image URL'],
  image_position: [],
  image_text: ['Image Alt Text'],
  seo_title: [],
  seo_description: [],
  cost: ['Cost per item'],
  variant_image: ['Variant image URL'],
  option1_name: [],
  option1_value: [],
  option2_name: [],
  option2_value: [],
  option3_name: [],
  option3_value: [],
};

const OPTIONS = ['option1', 'option2', 'option3'] as const;
const MOST_GRAMS = 10_000_000;

type Field = keyof typeof COLUMNS;
type Row = FileRecord<Field>;
type Rows = [first: Row, ...others: Row[]];

async function* groupByHandle(records: AsyncIterable<Row>): AsyncGenerator<Rows> {
  let rows: Rows | undefined;
  for await (const row of records) {
    if (rows && rows[0].text('handle') === row.text('handle')) rows.push(row);
    else {
      if (rows) yield rows;
      rows = [row];
    }
  }
  if (rows) yield rows;
}

function readStock(row: Row, findings: Findings): CatalogItem['stock'] {
  if (row.text('tracker') === '') {
    if (row.text('stock')) findings.warn('noTracker');
    return null;
  }
  return row.read('stock', stockOf(findings)) ?? undefined;
}

function readChoices(row: Row, first: Row, findings: Findings): Parameter[] {
  return toParameters(
    OPTIONS.map((option) => [first.text(`${option}_name`), row.text(`${option}_value`)]),
    findings,
  );
}

function readOffer(
  row: Row,
  { currency = 'EUR' }: CatalogReadOptions,
  findings: Findings,
): Partial<CatalogItem> {
  if (!row.text('code')) findings.warn('madeCodes');
  const takesBackorders =
    row.text('tracker') !== '' && /^(continue|true)$/i.test(row.text('backorders') ?? '');
  const grams = row.read('grams', (text) => Math.round(within(parseNumber(text), 0, MOST_GRAMS)));
  return {
    price: row.read('price', priceIn(currency)) ?? undefined,
    purchasePrice: row.read('cost', priceIn(currency)) ?? undefined,
    stock: readStock(row, findings),
    ...(takesBackorders && backordered(findings)),
    // Shopify puts an apostrophe before digits, to keep their zeros in a spreadsheet.
    ean: row.read('ean', (text) => parseEan(text.replace(/^'/, ''))),
    weight_grams: grams === 0 ? null : grams,
  };
}

function readSku(row: Row): string | undefined {
  return row.read('code', (text) => parseCode(text.replace(/^'(?=\d)/, ''))) ?? undefined;
}

function readProduct(rows: Rows, findings: Findings): CatalogItem {
  const [first] = rows;
  const position = (row: Row): number => Number(row.text('image_position')) || rows.length;
  const pictured = rows.toSorted((a, b) => position(a) - position(b));
  const category = first.read('category', parseCategoryPath);
  const isWithdrawn = /^(draft|archived)$/i.test(first.text('status') ?? '');
  return {
    row: first.row,
    code: first.require('handle', madeCode) ?? '',
    name: first.require('name', parseName),
    description: first.read('description', parseDescription),
    manufacturer: first.read('manufacturer', parseName),
    categories: category?.length ? [category] : undefined,
    tags: first.read('tags', (text) => splitList(text, ',').map(parseName)) ?? undefined,
    images: usableImages(
      pictured.map((row) => row.text('image') ?? ''),
      findings,
    ),
    imageTexts: textsByAddress(
      rows.map((row) => [row.text('image') ?? '', row.text('image_text')]),
    ),
    ...seoTexts(first.text('seo_title'), first.text('seo_description')),
    url: `/products/${first.text('handle') ?? ''}`,
    unlisted: first.read('status', (text) => /^unlisted$/i.test(text)) ?? undefined,
    visible: isWithdrawn ? false : (first.read('visible', parseYesNo) ?? undefined),
  };
}

function readGroup(rows: Rows, options: CatalogReadOptions, findings: Findings): CatalogItem[] {
  const [first, ...others] = rows;
  const product = readProduct(rows, findings);
  const offers = [
    first,
    ...others.filter((row) => (['price', 'code', 'option1_value'] as const).some(row.text)),
  ];
  if (offers.length === 1) {
    const parameters = readChoices(first, first, findings);
    const item = {
      ...product,
      ...readOffer(first, options, findings),
      parameters,
      code: readSku(first) ?? product.code,
    };
    return first.passes(findings) ? [item] : [];
  }
  if (!first.passes(findings)) return [];
  const variants = offers.flatMap((row) => {
    const parameters = readChoices(row, first, findings);
    const item = {
      ...readOffer(row, options, findings),
      row: row.row,
      code: readSku(row) ?? madeCode(product.code, ...parameters.flatMap(({ values }) => values)),
      parentCode: product.code,
      name: variantName(product.name, parameters),
      parameters,
      images: usableImages([row.text('variant_image') ?? ''], findings),
    };
    return row.passes(findings) ? [item] : [];
  });
  return variants.length > 0 ? [product, ...variants] : [];
}

function isShopify(table: Table<Field>): boolean {
  return table.has('handle') && table.has('name');
}

export const readShopify: CatalogReader = (source, options) => {
  const table = openTable(source, bySynonyms<Field>(COLUMNS), options.map);
  if (!table || !isShopify(table)) return undefined;
  return {
    format: 'shopify',
    columnOf: (field) =>
      table.columns.get(field === 'vat' || field === 'parent_code' ? 'handle' : field) ?? field,
    async *items(findings) {
      stateAssumptions(options, findings);
      if (options.vat === undefined) findings.warn('assumedRate');
      for await (const rows of groupByHandle(table.records(findings))) {
        yield* readGroup(rows, options, findings);
      }
    },
  };
};
