import { isPresent } from '../../common/lists';
import { FileRecord, type Findings } from '../faults';
import { cleanText } from '../source';
import { type XmlElement, childText, childrenNamed, readXmlRecords, xmlOutline } from '../xml';
import {
  NameList,
  madeCode,
  parseCategoryPath,
  textsByAddress,
  toParameters,
  variantName,
} from './foreign';
import type { CatalogItem, CatalogReadOptions, CatalogReader, Parameter } from './item';
import { OFFER_FIELDS, parseShoptetCode, readOffer } from './shoptet-offer';
import {
  PRODUCT_FIELDS,
  readProductFields,
  readWarranty,
  ribbonsOf,
  videoAddressIn,
} from './shoptet-product';
import {
  inside,
  readFlags,
  readInner,
  readListPrices,
  readRelatedCodes,
  readSetParts,
  readSurcharges,
} from './shoptet-xml-lists';
import { parseCode, parseYesNo, usableImages } from './values';

const ELEMENTS = {
  code: 'CODE',
  name: 'NAME',
  price: 'PRICE',
  vat: 'VAT',
  parent_code: 'VARIANTS',
};

/** Their children are read as if they were the item's own. */
const GROUPS = ['LOGISTIC', 'STOCK', 'UNIT_OF_MEASURE'];

const PARAMETER_LISTS = ['PARAMETERS', 'TEXT_PROPERTIES', 'INFORMATION_PARAMETERS'];

const READ_ELEMENTS = new Set([
  ...Object.values(ELEMENTS),
  ...Object.values({ ...OFFER_FIELDS, ...PRODUCT_FIELDS }),
  ...PARAMETER_LISTS,
  ...GROUPS,
  ...['PRICE_VAT', 'GUID', 'CATEGORIES', 'IMAGES', 'IMAGE_REF', 'VISIBLE', 'AMOUNT', 'WAREHOUSES'],
  ...['FLAGS', 'RELATED_PRODUCTS', 'ALTERNATIVE_PRODUCTS', 'RELATED_VIDEOS', 'SET_ITEMS'],
  ...['PRICELISTS', 'SURCHARGE_PARAMETERS'],
]);

interface Reading {
  options: CatalogReadOptions;
  findings: Findings;
  ignored: NameList;
  lists: Map<string, string>;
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
  const holders = [element, ...GROUPS.flatMap((name) => childrenNamed(element, name))];
  const text = (name: string): string | undefined => {
    if (name === 'STOCK') return stockText(element);
    return holders.map((holder) => childText(holder, name)).find(isPresent);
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
    .map((category) => readInner(record, category, undefined, parseCategoryPath))
    .filter(isPresent)
    .filter((path) => path.length > 0);
  return paths.length > 0 ? paths : undefined;
}

/** PRICE lacks VAT. A shop that pays none gives no rate, and then the file cannot tell. */
function readXmlOffer(
  element: XmlElement,
  record: FileRecord<string>,
  { options, findings, lists }: Reading,
): Partial<CatalogItem> {
  const isGross = Boolean(record.text('PRICE_VAT'));
  const names = { ...OFFER_FIELDS, price: isGross ? 'PRICE_VAT' : 'PRICE' };
  const offer = readOffer(
    { read: (field, parse) => record.read(names[field], parse) },
    isGross || record.text('VAT') ? !isGross : undefined,
    options,
    findings,
  );
  if (options.withoutPrices) return offer;
  // An export leaves the element out where there is no sale.
  const sale = offer.price === undefined ? offer.sale : (offer.sale ?? null);
  return { ...offer, sale, tierPrices: readListPrices(element, record, offer, lists) };
}

function noteUnread(element: XmlElement, { ignored }: Reading): void {
  const nested = GROUPS.flatMap((name) => childrenNamed(element, name));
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
    ...readXmlOffer(element, record, reading),
    row: element.line,
    code:
      record.read('CODE', parseShoptetCode) ??
      madeCode(parent.code, ...parameters.flatMap(({ values }) => values)),
    parentCode: parent.code,
    name: variantName(parent.name, parameters),
    parameters,
    images: usableImages([record.text('IMAGE_REF') ?? ''], findings),
    visible: record.read('VISIBLE', parseYesNo) ?? undefined,
  };
  return record.passes(findings) ? item : undefined;
}

function readLists(
  element: XmlElement,
  record: FileRecord<string>,
  { options, findings }: Reading,
): Partial<CatalogItem> {
  const images = inside(element, 'IMAGES').map((image): [string, string | undefined] => [
    cleanText(image.text),
    image.attributes['description'],
  ]);
  const [video] = inside(element, 'RELATED_VIDEOS');
  const [offered = element] = inside(element, 'VARIANTS');
  const currency = childText(offered, 'CURRENCY') || options.currency;
  return {
    categories: readCategories(element, record),
    images: usableImages(
      images.map(([address]) => address),
      findings,
    ),
    imageTexts: textsByAddress(images),
    flags: ribbonsOf(readFlags(element, record), options.now, findings),
    options: readSurcharges(element, record, currency ?? 'EUR', findings),
    relatedCodes: readRelatedCodes(element, record),
    video_url: video && videoAddressIn(childText(video, 'YOUTUBE_VIDEO_CODE')),
  };
}

function readProduct(element: XmlElement, reading: Reading): CatalogItem[] {
  const { findings } = reading;
  const record = recordOf(element);
  const columns: Parameters<typeof readProductFields>[0] = {
    read: (field, parse) => record.read(PRODUCT_FIELDS[field], parse),
  };
  const fields = readProductFields(columns);
  const variants = inside(element, 'VARIANTS');
  const key = record.read('GUID', parseCode) ?? element.attributes['id'] ?? fields.name ?? '';
  noteUnread(element, reading);
  if (!record.text('CODE')) findings.warn('madeCodes');
  const isHidden = record.read('VISIBLE', parseYesNo) === false;
  const product: CatalogItem = {
    ...(variants.length === 0 && readXmlOffer(element, record, reading)),
    ...(variants.length === 0 && readSetParts(element, record)),
    ...fields,
    ...readLists(element, record, reading),
    row: element.line,
    code: record.read('CODE', parseShoptetCode) ?? madeCode('shoptet', key),
    parameters: [...readParameters(element, findings), ...readWarranty(columns, findings)],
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
  const lists = new Map<string, string>();

  return {
    format: 'shoptet-xml',
    ownLists: lists,
    columnOf: (field) => ELEMENTS[field],
    async *items(findings) {
      const reading = { options, findings, lists, ignored: new NameList() };
      for await (const element of readXmlRecords(source, 'SHOPITEM')) {
        yield* readProduct(element, reading);
      }
      reading.ignored.report(findings, 'ignoredColumns');
    },
  };
};
