import { writeXml } from '../../common/xml-text';
import type { FeedFormat } from './item';
import { shopItemOf } from './shop-item';
import { XML_DECLARATION, fitText, writeAmount } from './values';

export const zboziFormat: FeedFormat = {
  head: () => `${XML_DECLARATION}<SHOP xmlns="http://www.zbozi.cz/ns/offer/1.0">\n`,
  item: (item) =>
    writeXml({
      SHOPITEM: {
        ...shopItemOf(item, 255),
        CATEGORYTEXT: fitText(item.siteCategory ?? item.categoryPath.join(' | '), 255),
        PRICE_BEFORE_DISCOUNT: item.priorPrice === null ? undefined : writeAmount(item.priorPrice),
      },
    }),
  tail: '</SHOP>\n',
};
