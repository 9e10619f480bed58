import { writeXml } from '../../common/xml-text';
import type { FeedChannel, FeedFormat, FeedItem } from './item';
import { shopItemOf } from './shop-item';
import { XML_DECLARATION, fitText } from './values';

const DOWNLOAD = { DELIVERY_ID: 'ONLINE', DELIVERY_PRICE: '0.00' };

/** An import makes the shop's categories from this text, so an unmapped one gives it back. */
function categoryOf(item: FeedItem, { country }: FeedChannel): string | undefined {
  const path = item.siteCategory ?? item.categoryPath.join(' | ');
  return fitText(/^heureka\.(sk|cz)/i.test(path) ? path : `Heureka.${country} | ${path}`, 255);
}

export const heurekaFormat: FeedFormat = {
  head: () => `${XML_DECLARATION}<SHOP>\n`,
  item: (item, channel) =>
    writeXml({
      SHOPITEM: {
        ...shopItemOf(item, 200),
        ...(item.isDownload && { DELIVERY: DOWNLOAD }),
        CATEGORYTEXT: categoryOf(item, channel),
        VAT: item.vatRate ?? undefined,
      },
    }),
  tail: '</SHOP>\n',
};
