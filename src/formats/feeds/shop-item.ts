import type { XmlTree } from '../../common/xml-text';
import type { FeedItem } from './item';
import { LONGEST_DESCRIPTION, MOST_EXTRA_IMAGES, fitText, validGtin, writeAmount } from './values';

/** A carrier may be named once, so the cheapest of those that share a code stands for them. */
function deliveriesOf({ deliveries }: FeedItem): XmlTree[] {
  return deliveries
    .filter((each) => each.code && each === deliveries.find(({ code }) => code === each.code))
    .map(({ code, price, cashPrice }) => ({
      DELIVERY_ID: code,
      DELIVERY_PRICE: writeAmount(price),
      DELIVERY_PRICE_COD: cashPrice === null ? undefined : writeAmount(cashPrice),
    }));
}

/** Shorter codes are the same number with leading zeros. */
function ean13Of(item: FeedItem): string | undefined {
  return /^0(\d{13})$/.exec(validGtin(item.ean)?.padStart(14, '0') ?? '')?.[1];
}

/** The elements of a `SHOPITEM` that Heureka and Zboží.cz share. */
export function shopItemOf(item: FeedItem, longestName: number): XmlTree {
  return {
    ITEM_ID: item.id,
    ITEMGROUP_ID: item.groupId,
    PRODUCTNAME: fitText(item.name, longestName),
    DESCRIPTION: fitText(item.description, LONGEST_DESCRIPTION),
    URL: item.url,
    IMGURL: item.images[0],
    IMGURL_ALTERNATIVE: item.images.slice(1, 1 + MOST_EXTRA_IMAGES),
    PRICE_VAT: writeAmount(item.price),
    MANUFACTURER: item.manufacturer || undefined,
    EAN: ean13Of(item),
    PARAM: item.parameters.map(({ name, values }) => ({
      PARAM_NAME: name,
      VAL: values.join(', '),
    })),
    DELIVERY_DATE: item.leadDays,
    DELIVERY: deliveriesOf(item),
  };
}
