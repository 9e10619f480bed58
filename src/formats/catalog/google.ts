import type { Currency } from '../../common/money';
import { FileRecord, type Findings } from '../faults';
import { cleanText } from '../source';
import { type XmlElement, childText, childrenNamed, readXmlRecords, xmlOutline } from '../xml';
import { NameList, currencyLike, parseCategoryPath, parseFeedName, toParameters } from './foreign';
import type { CatalogItem, CatalogReadOptions, CatalogReader } from './item';
import { parseSalePeriod } from './sale-period';
import {
  parseCode,
  parseDescription,
  parseEan,
  parseName,
  parseWeight,
  priceIn,
  usableImages,
} from './values';

const ELEMENTS = {
  code: 'id',
  name: 'title',
  price: 'price',
  vat: 'tax',
  parent_code: 'item_group_id',
};
const ATTRIBUTES = { color: 'Farba', size: 'Veľkosť', material: 'Materiál', pattern: 'Vzor' };
const IMAGES = ['image_link', 'additional_image_link'];
const RECORD_NAMES: Record<string, string> = { rss: 'item', feed: 'entry' };

const READ_ELEMENTS = new Set([
  ...['id', 'title', 'price', 'item_group_id', 'description', 'summary', 'product_type'],
  ...['gtin', 'brand', 'availability', 'shipping_weight', 'link'],
  ...['sale_price', 'sale_price_effective_date'],
  ...Object.keys(ATTRIBUTES),
  ...IMAGES,
]);

interface Offer {
  price: number;
  currency?: Currency;
}

function parsePrice(text: string, expected: Currency | undefined): Offer {
  const [code] = /(?<![a-z])[a-z]{3}$/i.exec(text) ?? [];
  const currency = code ? currencyLike(expected)(code) : expected;
  return { currency, price: priceIn(currency ?? 'EUR')(text) };
}

/** What a shopper pays now. Feeds write a sale price of zero for none. */
function readOffer(
  record: FileRecord<string>,
  { currency, now }: CatalogReadOptions,
): Offer | undefined {
  const usual = record.require('price', (text) => parsePrice(text, currency));
  if (!usual || now === undefined) return usual;
  const sale = record.read('sale_price', (text) => parsePrice(text, usual.currency));
  if (!sale?.price || sale.price >= usual.price) return usual;
  const period = record.read('sale_price_effective_date', parseSalePeriod);
  return !period || (period.from <= now && now <= period.to) ? sale : usual;
}

/** Atom writes it as an attribute, beside links of other kinds. */
function readLink(element: XmlElement): string | undefined {
  return childrenNamed(element, 'link')
    .filter(({ attributes }) => (attributes.rel ?? 'alternate') === 'alternate')
    .map(({ text, attributes }) => cleanText(text) || attributes.href)
    .find(Boolean);
}

function readItem(
  element: XmlElement,
  options: CatalogReadOptions,
  findings: Findings,
): CatalogItem | undefined {
  const record = new FileRecord<string>(element.line, (name) => childText(element, name), String);
  const code = record.require('id', parseCode) ?? '';
  const offer = readOffer(record, options);
  if (offer && !offer.currency) findings.warn('assumedCurrency');
  const category = record.read('product_type', parseCategoryPath);
  const images = IMAGES.flatMap((name) => childrenNamed(element, name));
  const item: CatalogItem = {
    ...offer,
    row: element.line,
    code,
    feed_item_id: code,
    url: readLink(element),
    productNumber: record.text('mpn'),
    group: record.read('item_group_id', parseCode) ?? undefined,
    name: record.read('title', parseFeedName) ?? undefined,
    description:
      record.read('description', parseDescription) ?? record.read('summary', parseDescription),
    categories: category?.length ? [category] : undefined,
    parameters: toParameters(
      Object.entries(ATTRIBUTES).map(([field, name]) => [name, record.text(field)]),
      findings,
    ),
    images: usableImages(
      images.map(({ text }) => cleanText(text)),
      findings,
    ),
    ean: record.read('gtin', parseEan),
    manufacturer: record.read('brand', parseName),
    weight_grams: record.read('shipping_weight', parseWeight),
    stock: /^out.of.stock$/i.test(record.text('availability') ?? '') ? 0 : undefined,
  };
  return record.passes(findings) ? item : undefined;
}

export const readGoogleFeed: CatalogReader = (source, options) => {
  const recordName = RECORD_NAMES[xmlOutline(source)[0] ?? ''];
  if (!recordName || !source.head.includes('base.google.com/ns/1.0')) return undefined;
  return {
    format: 'google',
    columnOf: (field) => ELEMENTS[field],
    async *items(findings) {
      if (options.vat === undefined) findings.warn('assumedRate');
      const ignored = new NameList();
      for await (const element of readXmlRecords(source, recordName)) {
        ignored.addUnread(element, READ_ELEMENTS);
        const item = readItem(element, options, findings);
        if (item) yield item;
      }
      ignored.report(findings, 'ignoredColumns');
    },
  };
};
