/** The columns of PrestaShop's own import, which its export modules write, and of its product list. */
import { isPresent } from '../../common/lists';
import type { Currency } from '../../common/money';
import { makesProductSlug } from '../../common/search-engines';
import type { FileRecord, Findings } from '../faults';
import {
  type Table,
  bySynonyms,
  openTable,
  parseDecimal,
  parsePercent,
  splitList,
  within,
} from '../tables';
import {
  backordered,
  cutText,
  descriptionsOf,
  leastQuantity,
  madeCode,
  parseOpenDay,
  seoTexts,
  stockOf,
  textsByAddress,
  toParameters,
  wholeText,
} from './foreign';
import type { CatalogItem, CatalogReadOptions, CatalogReader } from './item';
import {
  checkCategoryPath,
  parseCode,
  parseDescription,
  parseEan,
  parseName,
  parseWeight,
  parseYesNo,
  priceIn,
  usableImages,
} from './values';

const COLUMNS = {
  id: ['Product ID'],
  active01: [],
  status: ['Active'],
  name: [],
  category: ['Categories (x,y,z...)'],
  price_tax_excluded: ['Price (tax excl.)'],
  price_tax_included: ['Price (tax incl.)'],
  price: [],
  // What the shop paid, whatever the header suggests.
  cost: ['Wholesale price', 'Cost price'],
  on_sale: ['On sale (0/1)'],
  discount_amount: [],
  discount_percent: [],
  sale_from: ['Discount from (yyyy-mm-dd)'],
  sale_to: ['Discount to (yyyy-mm-dd)'],
  reference: [],
  supplier_reference: [],
  mpn: [],
  supplier: [],
  manufacturer: ['Brand'],
  ean: ['EAN13'],
  weight: [],
  stock: ['Quantity'],
  minimal_quantity: [],
  visibility: [],
  summary: ['Short description'],
  description: [],
  tags: ['Tags (x,y,z...)'],
  meta_title: [],
  meta_description: [],
  slug: ['URL rewritten', 'Rewritten URL'],
  url: ['Product URL'],
  orderable: ['Available for order (0 = No, 1 = Yes)'],
  sold_out: ['Out of stock', 'Out of stock action', 'Action when out of stock'],
  image: ['Image URLs (x,y,z...)'],
  image_texts: ['Image alt texts (x,y,z...)'],
  features: ['Feature(Name:Value:Position)', 'Feature(Name:Value:Position:Customized)'],
  accessories: ['Accessories (x,y,z...)', 'Acessories (x,y,z...)'],
};

type Field = keyof typeof COLUMNS;
type Row = FileRecord<Field>;

/** The root, which every product is in, and categories that are given by their ids. */
const NO_CATEGORY = /^(home|domov|domů|\d+)$/i;

function codeOf(row: Row): string {
  const key = wholeText(row.text('id')) || (row.text('name') ?? '');
  return row.read('reference', parseCode) ?? madeCode('presta', key);
}

function readSale(row: Row, price: number | undefined, currency: Currency): CatalogItem['sale'] {
  const less = row.read('discount_amount', priceIn(currency));
  const percent = row.read('discount_percent', (text) => within(parsePercent(text), 0, 100));
  if (price === undefined || (less === undefined && percent === undefined)) return undefined;
  if (!less && !percent) return null;
  const from = row.read('sale_from', parseOpenDay) ?? undefined;
  const to = row.read('sale_to', parseOpenDay) ?? undefined;
  return less ? { price, less, from, to } : { price: price * (1 - (percent ?? 0) / 100), from, to };
}

function readPrices(row: Row, currency: Currency): Partial<CatalogItem> {
  const field = (['price_tax_included', 'price_tax_excluded', 'price'] as const).find(row.text);
  const price = (field && row.read(field, priceIn(currency))) ?? undefined;
  return {
    price,
    isNet: field === undefined || field === 'price' ? undefined : field === 'price_tax_excluded',
    sale: readSale(row, price, currency),
    purchasePrice: row.read('cost', priceIn(currency)) || undefined,
  };
}

function readCategories(row: Row, findings: Findings): string[][] | undefined {
  const names = splitList(row.text('category') ?? '', ',');
  if (names.some((name) => /^\d+$/.test(name))) findings.warn('categoryIds');
  const pathOf = (name: string): string[] =>
    checkCategoryPath(splitList(name, '/>').filter((level) => !NO_CATEGORY.test(level)));
  const paths = row.read('category', () => names.map(pathOf).filter((path) => path.length > 0));
  return paths?.length ? paths : undefined;
}

function readLists(row: Row, codes: Map<string, string>, findings: Findings): Partial<CatalogItem> {
  const listOf = (field: Field): string[] => splitList(row.text(field) ?? '', ',');
  const images = row.text('image')?.split(/\s*,\s*(?=https?:\/\/)/i) ?? [];
  const imageTexts = row.text('image_texts')?.split(',') ?? [];
  const features = listOf('features').map((feature) => feature.split(':'));
  const further = (['supplier_reference', 'mpn'] as const).map((each) => row.read(each, parseCode));
  return {
    categories: readCategories(row, findings),
    tags: row.read('tags', () => listOf('tags').map(parseName)) ?? undefined,
    images: usableImages(images, findings),
    imageTexts: textsByAddress(images.map((address, index) => [address, imageTexts[index]])),
    parameters: toParameters(
      features.map(([name, value]) => [name, value]),
      findings,
    ),
    furtherCodes: further.filter(isPresent),
    relatedCodes: row.text('accessories')
      ? listOf('accessories').map((name) => codes.get(name) ?? name)
      : undefined,
  };
}

function readSupply(row: Row, findings: Findings): Partial<CatalogItem> {
  const isOrderable = row.read('orderable', parseYesNo);
  return {
    stock: row.read('stock', stockOf(findings)) ?? undefined,
    quantity_min: leastQuantity(row.read('minimal_quantity', parseDecimal), 1, findings),
    ...(isOrderable && { availability: 'normal' }),
    ...(wholeText(row.text('sold_out')) === '1' && backordered(findings)),
    ...(isOrderable === false && { availability: 'discontinued' }),
  };
}

function readItem(row: Row, currency: Currency, findings: Findings): CatalogItem {
  if (!row.text('reference')) findings.warn('madeCodes');
  const [id, slug] = [wholeText(row.text('id')), row.text('slug') ?? ''];
  const isOnSale = row.read('on_sale', parseYesNo);
  return {
    row: row.row,
    code: codeOf(row),
    name: row.read('name', parseName) ?? undefined,
    ...descriptionsOf(
      row.read('summary', parseDescription),
      row.read('description', parseDescription),
    ),
    ...seoTexts(row.text('meta_title'), row.text('meta_description')),
    ...readPrices(row, currency),
    ...readSupply(row, findings),
    own_slug: makesProductSlug(slug) ? slug : undefined,
    url: row.text('url') || (id && slug ? `/${id}-${slug}.html` : undefined),
    visible: row.read('active01', parseYesNo) ?? row.read('status', parseYesNo),
    unlisted: row.read('visibility', (text) => text === 'none'),
    flags: isPresent(isOnSale) ? { Akcia: isOnSale } : undefined,
    manufacturer: row.read('manufacturer', parseName),
    supplier: cutText(row.text('supplier'), 100),
    ean: row.read('ean', parseEan),
    weight_grams: row.read('weight', parseWeight) || undefined,
  };
}

/** Accessories are named by id. */
async function readCodesById(table: Table<Field>): Promise<Map<string, string>> {
  const codes = new Map<string, string>();
  if (!table.has('accessories')) return codes;
  for await (const row of table.records({ refuse: () => undefined, warn: () => undefined }))
    codes.set(wholeText(row.text('id')), structuredClone(codeOf(row)));
  return codes;
}

async function* readItems(
  table: Table<Field>,
  { currency, vat }: CatalogReadOptions,
  findings: Findings,
): AsyncGenerator<CatalogItem> {
  if (!currency) findings.warn('assumedCurrency');
  if (vat === undefined) findings.warn('assumedRate');
  const codes = await readCodesById(table);
  for await (const row of table.records(findings)) {
    const item = {
      ...readItem(row, currency ?? 'EUR', findings),
      ...readLists(row, codes, findings),
    };
    if (row.passes(findings)) yield item;
  }
}

const columnOf = bySynonyms<Field>(COLUMNS);

export const readPrestaShop: CatalogReader = (source, options) => {
  const table = openTable(source, columnOf, options.map);
  const hasAny = (...fields: Field[]): boolean => fields.some((field) => table?.has(field));
  if (
    !table ||
    !hasAny('active01', 'price_tax_excluded', 'price_tax_included') ||
    !hasAny('id', 'reference')
  )
    return undefined;
  const headerOf = (...fields: Field[]): string | undefined =>
    fields.map((field) => table.columns.get(field)).find(isPresent);
  return {
    format: 'prestashop',
    columnOf(field) {
      if (field === 'price')
        return headerOf('price_tax_included', 'price_tax_excluded', 'price') ?? field;
      return (field === 'name' ? headerOf('name') : headerOf('reference', 'id')) ?? field;
    },
    items: (findings) => readItems(table, options, findings),
  };
};
