import type { Currency } from '../../common/money';
import { FileRecord, type Findings, unreadableFile } from '../faults';
import { cleanText } from '../source';
import { parsePercent } from '../tables';
import { type XmlElement, childText, childrenNamed, readXmlRecords, xmlOutline } from '../xml';
import { parseFeedName, toParameters } from './foreign';
import type { CatalogItem, CatalogReader, Parameter } from './item';
import {
  checkCategoryPath,
  countWithin,
  parseCode,
  parseDescription,
  parseEan,
  parseName,
  priceIn,
  usableImages,
} from './values';

const ELEMENTS = {
  code: 'ITEM_ID',
  name: 'PRODUCTNAME',
  price: 'PRICE_VAT',
  vat: 'VAT',
  parent_code: 'ITEMGROUP_ID',
};

const READ_ELEMENTS = new Set([
  ...Object.values(ELEMENTS),
  ...['PRODUCT', 'DESCRIPTION', 'CATEGORYTEXT', 'PARAM', 'IMGURL', 'IMGURL_ALTERNATIVE'],
  ...['EAN', 'MANUFACTURER', 'DELIVERY_DATE', 'URL'],
]);

const CZECH_ADDRESS = /^https?:\/\/[^/?#]*\.cz([:/?#]|$)/i;

/** Slovak has none of these three letters. */
const CZECH_CATEGORY = /^heureka\.cz|[ěřů]/i;

function pointsAtCzechia(element: XmlElement): boolean {
  return (
    CZECH_ADDRESS.test(childText(element, 'URL') ?? '') ||
    CZECH_CATEGORY.test(childText(element, 'CATEGORYTEXT') ?? '')
  );
}

function parseCategory(text: string): string[] {
  const names = text.split(text.includes('|') ? '|' : '>').map((name) => name.trim());
  return checkCategoryPath(names.filter((name) => name && !/^heureka\.(sk|cz)$/i.test(name)));
}

function readParameters(element: XmlElement, findings: Findings): Parameter[] {
  const pairs = childrenNamed(element, 'PARAM');
  return toParameters(
    pairs.map((pair) => [childText(pair, 'PARAM_NAME'), childText(pair, 'VAL')]),
    findings,
  );
}

function readLeadDays(record: FileRecord<string>, findings: Findings): number | undefined {
  const text = record.text('DELIVERY_DATE');
  if (!text) return undefined;
  if (/^\d+$/.test(text)) return record.read('DELIVERY_DATE', countWithin(0, 365)) ?? undefined;
  findings.warn('deliveryDate');
  return undefined;
}

function readItem(
  element: XmlElement,
  currency: Currency | undefined,
  findings: Findings,
): CatalogItem | undefined {
  const record = new FileRecord<string>(element.line, (name) => childText(element, name), String);
  const code = record.require('ITEM_ID', parseCode) ?? '';
  const category = record.read('CATEGORYTEXT', parseCategory);
  const images = ['IMGURL', 'IMGURL_ALTERNATIVE'].flatMap((name) => childrenNamed(element, name));
  const item: CatalogItem = {
    row: element.line,
    code,
    feed_item_id: code,
    url: record.text('URL'),
    productNumber: record.text('PRODUCTNO'),
    group: record.read('ITEMGROUP_ID', parseCode) ?? undefined,
    name:
      record.read('PRODUCTNAME', parseFeedName) ??
      record.read('PRODUCT', parseFeedName) ??
      undefined,
    description: record.read('DESCRIPTION', parseDescription),
    price: currency && record.require('PRICE_VAT', priceIn(currency)),
    vatRate: record.read('VAT', parsePercent) ?? undefined,
    categories: category?.length ? [category] : undefined,
    parameters: readParameters(element, findings),
    images: usableImages(
      images.map((image) => cleanText(image.text)),
      findings,
    ),
    ean: record.read('EAN', parseEan),
    manufacturer: record.read('MANUFACTURER', parseName),
    lead_days: readLeadDays(record, findings),
  };
  return record.passes(findings) ? item : undefined;
}

export const readHeurekaFeed: CatalogReader = (source, { currency, withoutPrices }) => {
  const outline = xmlOutline(source);
  const isFeed = outline.includes('ITEM_ID') || outline.includes('PRODUCTNAME');
  if (outline[0] !== 'SHOP' || !isFeed) return undefined;

  return {
    format: 'heureka',
    columnOf: (field) => ELEMENTS[field],
    async *items(findings) {
      const needsCurrency = !currency && !withoutPrices;
      if (needsCurrency) findings.warn('assumedEuros');
      const ignored = new Set<string>();
      for await (const element of readXmlRecords(source, 'SHOPITEM')) {
        if (needsCurrency && pointsAtCzechia(element)) throw unreadableFile('czechFeed');
        for (const { name } of element.children) {
          if (!READ_ELEMENTS.has(name) && ignored.size < 50) ignored.add(name);
        }
        const item = readItem(element, needsCurrency ? 'EUR' : currency, findings);
        if (item) yield item;
      }
      if (ignored.size > 0) findings.warn('ignoredColumns', { names: [...ignored].join(', ') });
    },
  };
};
