import type { Minor } from '../../common/money';
import { fold } from '../../common/text';
import { type XmlTree, writeXml } from '../../common/xml-text';
import type { FeedChannel, FeedFormat, FeedItem } from './item';
import {
  LONGEST_DESCRIPTION,
  MOST_EXTRA_IMAGES,
  XML_DECLARATION,
  fitText,
  validGtin,
  writeAmount,
} from './values';

/** Parameters that have an element of their own, by their folded Slovak or Czech name. */
const ELEMENTS = new Map([
  ['farba', 'g:color'],
  ['barva', 'g:color'],
  ['velkost', 'g:size'],
  ['velikost', 'g:size'],
  ['material', 'g:material'],
  ['vzor', 'g:pattern'],
]);

/** The amount is written in a smaller unit, because it may have only two decimals. */
const UNITS = {
  kg: { base: '1 kg', unit: 'g', factor: 1000 },
  l: { base: '1 l', unit: 'ml', factor: 1000 },
  m: { base: '1 m', unit: 'cm', factor: 100 },
  m2: { base: '1 sqm', unit: 'sqm', factor: 1 },
  pc: { base: '1 ct', unit: 'ct', factor: 1 },
};

function writePrice(amount: Minor, { currency }: FeedChannel): string {
  return `${writeAmount(amount)} ${currency}`;
}

function parametersOf({ parameters }: FeedItem): XmlTree {
  const named: XmlTree = {};
  const details: XmlTree[] = [];
  for (const { name, values } of parameters) {
    const element = ELEMENTS.get(fold(name));
    if (element) named[element] = fitText(values.join('/'), 100);
    else details.push({ 'g:attribute_name': name, 'g:attribute_value': values.join(', ') });
  }
  return { ...named, 'g:product_detail': details };
}

function measureOf({ measure }: FeedItem): XmlTree {
  if (!measure) return {};
  const { base, unit, factor } = UNITS[measure.unit];
  return {
    'g:unit_pricing_measure': `${Number((measure.amount * factor).toFixed(2))} ${unit}`,
    'g:unit_pricing_base_measure': base,
  };
}

function shippingOf(item: FeedItem, channel: FeedChannel): XmlTree[] {
  const country = channel.country.toUpperCase();
  if (item.isDownload) return [{ 'g:country': country, 'g:price': writePrice(0, channel) }];
  return item.deliveries.map(({ name, price, transitDays }) => ({
    'g:country': country,
    'g:service': name,
    'g:price': writePrice(price, channel),
    'g:min_handling_time': item.leadDays,
    // An order after the day's cut-off hour leaves a day later.
    'g:max_handling_time': item.leadDays + 1,
    'g:min_transit_time': transitDays,
    'g:max_transit_time': transitDays,
  }));
}

function availabilityOf({ stock, backorderedUntil: day }: FeedItem): XmlTree {
  if (day) return { 'g:availability': 'backorder', 'g:availability_date': `${day}T12:00Z` };
  return { 'g:availability': stock === 0 ? 'out_of_stock' : 'in_stock' };
}

function writeItem(item: FeedItem, channel: FeedChannel): string {
  const gtin = validGtin(item.ean);
  return writeXml({
    item: {
      'g:id': item.id,
      'g:item_group_id': item.groupId,
      'g:title': fitText(item.name, 150),
      'g:description': fitText(item.description, LONGEST_DESCRIPTION),
      'g:link': item.url,
      'g:image_link': item.images[0],
      'g:additional_image_link': item.images.slice(1, 1 + MOST_EXTRA_IMAGES),
      ...availabilityOf(item),
      'g:price': writePrice(item.priorPrice ?? item.price, channel),
      'g:sale_price': item.priorPrice === null ? undefined : writePrice(item.price, channel),
      'g:condition': 'new',
      'g:brand': fitText(item.manufacturer, 70),
      'g:gtin': gtin,
      'g:identifier_exists': gtin ? undefined : 'no',
      'g:google_product_category': item.siteCategory,
      'g:product_type': fitText(item.categoryPath.join(' > '), 750),
      ...parametersOf(item),
      ...measureOf(item),
      'g:shipping_weight': item.weightGrams ? `${item.weightGrams} g` : undefined,
      'g:shipping': shippingOf(item, channel),
    },
  });
}

export const googleFormat: FeedFormat = {
  head: ({ title, url }) =>
    `${XML_DECLARATION}<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>` +
    `${writeXml({ title, link: url, description: title })}\n`,
  item: writeItem,
  tail: '</channel></rss>\n',
};
