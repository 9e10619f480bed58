import { isPresent } from '../../common/lists';
import { LONGEST_SEO_DESCRIPTION, LONGEST_SEO_TITLE } from '../../common/search-engines';
import { FileRecord, type Findings } from '../faults';
import { cleanText } from '../source';
import { type XmlElement, childText, childrenNamed, readXmlRecords, xmlOutline } from '../xml';
import {
  NameList,
  joinDescriptions,
  madeCode,
  parseCategoryPath,
  seoText,
  toParameters,
  variantName,
} from './foreign';
import type { CatalogItem, CatalogReadOptions, CatalogReader, Parameter } from './item';
import { type OfferField, readOffer, readVisibility } from './shoptet-offer';
import { parseCode, parseDescription, parseName, parseYesNo, usableImages } from './values';

const ELEMENTS = {
  code: 'CODE',
  name: 'NAME',
  price: 'PRICE',
  vat: 'VAT',
  parent_code: 'VARIANTS',
};

const OFFER_ELEMENTS: Record<OfferField, string> = {
  price: 'PRICE',
  priceRatio: 'PRICE_RATIO',
  currency: 'CURRENCY',
  percentVat: 'VAT',
  ean: 'EAN',
  weight: 'WEIGHT',
  stock: 'STOCK',
  unit: 'UNIT',
  negativeAmount: 'NEGATIVE_AMOUNT',
  availabilityInStock: 'AVAILABILITY_IN_STOCK',
  availabilityOutOfStock: 'AVAILABILITY_OUT_OF_STOCK',
};

const PARAMETER_LISTS = ['PARAMETERS', 'TEXT_PROPERTIES', 'INFORMATION_PARAMETERS'];

const READ_ELEMENTS = new Set([
  ...Object.values(ELEMENTS),
  ...Object.values(OFFER_ELEMENTS),
  ...PARAMETER_LISTS,
  ...['PRICE_VAT', 'GUID', 'SHORT_DESCRIPTION', 'DESCRIPTION', 'MANUFACTURER', 'CATEGORIES'],
  ...['IMAGES', 'IMAGE_REF', 'VISIBILITY', 'VISIBLE', 'LOGISTIC', 'AMOUNT', 'WAREHOUSES'],
  ...['SEO_TITLE', 'META_DESCRIPTION'],
]);

interface Reading {
  options: CatalogReadOptions;
  findings: Findings;
  ignored: NameList;
}

function inside(element: XmlElement, name: string): XmlElement[] {
  return childrenNamed(element, name).flatMap((list) => list.children);
}

function stockText(element: XmlElement): string | undefined {
  const [stock] = childrenNamed(element, 'STOCK');
  if (!stock) return undefined;
  const amounts = inside(stock, 'WAREHOUSES').map((house) => childText(house, 'VALUE') ?? '');
  if (amounts.length === 0) return childText(stock, 'AMOUNT');
  const unreadable = amounts.find((amount) => !/^(-?\d+(\.\d+)?)?$/.test(amount));
  return unreadable ?? amounts.reduce((sum, amount) => sum + Number(amount), 0).toFixed(4);
}

function recordOf(element: XmlElement): FileRecord<string> {
  const [logistic = element] = childrenNamed(element, 'LOGISTIC');
  const text = (name: string): string | undefined => {
    if (name === 'STOCK') return stockText(element);
    return childText(element, name) ?? childText(logistic, name);
  };
  return new FileRecord<string>(element.line, text, String);
}

function readParameters(element: XmlElement, findings: Findings): Parameter[] {
  const pairs = PARAMETER_LISTS.flatMap((list) => inside(element, list)).flatMap((parameter) =>
    childrenNamed(parameter, 'VALUE').map(({ text }): [string | undefined, string] => [
      childText(parameter, 'NAME'),
      text,
    ]),
  );
  return toParameters(pairs, findings);
}

function readCategories(element: XmlElement, record: FileRecord<string>): string[][] | undefined {
  const all = inside(element, 'CATEGORIES');
  const paths = [...all.filter(({ name }) => name === 'DEFAULT_CATEGORY'), ...all]
    .map(({ name, text }) => {
      const category = new FileRecord<string>(record.row, () => cleanText(text), String);
      const path = category.read(name, parseCategoryPath);
      record.faults.push(...category.faults);
      return path;
    })
    .filter(isPresent)
    .filter((path) => path.length > 0);
  return paths.length > 0 ? paths : undefined;
}

/** PRICE lacks VAT. A shop that pays none gives no rate, and then the file cannot tell. */
function readXmlOffer(
  record: FileRecord<string>,
  { options, findings }: Reading,
): Partial<CatalogItem> {
  const isGross = Boolean(record.text('PRICE_VAT'));
  const names = { ...OFFER_ELEMENTS, price: isGross ? 'PRICE_VAT' : 'PRICE' };
  return readOffer(
    { read: (field, parse) => record.read(names[field], parse) },
    isGross || record.text('VAT') ? !isGross : undefined,
    options,
    findings,
  );
}

function noteUnread(element: XmlElement, { ignored }: Reading): void {
  const nested = ['LOGISTIC', 'STOCK'].flatMap((name) => childrenNamed(element, name));
  for (const each of [element, ...nested]) ignored.addUnread(each, READ_ELEMENTS);
}

function readVariant(
  element: XmlElement,
  parent: CatalogItem,
  reading: Reading,
): CatalogItem | undefined {
  const { findings } = reading;
  const record = recordOf(element);
  const parameters = readParameters(element, findings);
  noteUnread(element, reading);
  if (!record.text('CODE')) findings.warn('madeCodes');
  const item = {
    ...readXmlOffer(record, reading),
    row: element.line,
    code:
      record.read('CODE', parseCode) ??
      madeCode(parent.code, ...parameters.flatMap(({ values }) => values)),
    parentCode: parent.code,
    name: variantName(parent.name, parameters),
    parameters,
    images: usableImages([record.text('IMAGE_REF') ?? ''], findings),
    visible: record.read('VISIBLE', parseYesNo) ?? undefined,
  };
  return record.passes(findings) ? item : undefined;
}

function readProduct(element: XmlElement, reading: Reading): CatalogItem[] {
  const { findings } = reading;
  const record = recordOf(element);
  const variants = inside(element, 'VARIANTS');
  const name = record.read('NAME', parseName) ?? undefined;
  const key = record.read('GUID', parseCode) ?? element.attributes['id'] ?? name ?? '';
  noteUnread(element, reading);
  if (!record.text('CODE')) findings.warn('madeCodes');
  if (inside(element, 'SURCHARGE_PARAMETERS').length > 0) findings.warn('surcharges');
  const isHidden = record.read('VISIBLE', parseYesNo) === false;
  const product: CatalogItem = {
    ...(variants.length > 0 ? {} : readXmlOffer(record, reading)),
    row: element.line,
    code: record.read('CODE', parseCode) ?? madeCode('shoptet', key),
    name,
    description: joinDescriptions(
      record.read('SHORT_DESCRIPTION', parseDescription),
      record.read('DESCRIPTION', parseDescription),
    ),
    manufacturer: record.read('MANUFACTURER', parseName),
    categories: readCategories(element, record),
    parameters: readParameters(element, findings),
    images: usableImages(
      inside(element, 'IMAGES').map(({ text }) => cleanText(text)),
      findings,
    ),
    seo_title: seoText(record.text('SEO_TITLE'), LONGEST_SEO_TITLE),
    seo_description: seoText(record.text('META_DESCRIPTION'), LONGEST_SEO_DESCRIPTION),
    ...readVisibility(record.text('VISIBILITY')),
    ...(isHidden && { visible: false }),
  };
  if (!record.passes(findings)) return [];
  const items = variants.map((each) => readVariant(each, product, reading)).filter(isPresent);
  const [first] = items;
  if (!first) return variants.length > 0 ? [] : [product];
  return [{ ...product, vatRate: first.vatRate, currency: first.currency }, ...items];
}

export const readShoptetXml: CatalogReader = (source, options) => {
  const outline = xmlOutline(source);
  const isShoptet = outline.includes('NAME') || outline.includes('CODE');
  if (outline[0] !== 'SHOP' || !isShoptet) return undefined;

  return {
    format: 'shoptet-xml',
    columnOf: (field) => ELEMENTS[field],
    async *items(findings) {
      const reading = { options, findings, ignored: new NameList() };
      for await (const element of readXmlRecords(source, 'SHOPITEM')) {
        yield* readProduct(element, reading);
      }
      reading.ignored.report(findings, 'ignoredColumns');
    },
  };
};
