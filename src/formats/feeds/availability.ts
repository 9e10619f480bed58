import { escapeHtml } from '../../common/text';
import type { FeedChannel, FeedFormat, FeedItem } from './item';
import { XML_DECLARATION } from './values';

/** The shop promises a day, and the format wants an hour: the end of a courier's round. */
const ARRIVAL_TIME = '18:00';

function writeItem(item: FeedItem, { orderDeadline }: FeedChannel): string | undefined {
  const [arrival] = item.deliveries
    .filter(({ code }) => code)
    .map(({ arrivesOn }) => arrivesOn)
    .sort();
  const isOnShelf = item.stock !== null && item.leadDays === 0;
  const stock = isOnShelf ? `<stock_quantity>${item.stock}</stock_quantity>` : '';
  const deadline = orderDeadline.replace('T', ' ');
  const time = arrival
    ? `<delivery_time orderDeadline="${deadline}">${arrival} ${ARRIVAL_TIME}</delivery_time>`
    : '';
  return stock || time ? `<item id="${escapeHtml(item.id)}">${stock}${time}</item>` : undefined;
}

/** Heureka's availability feed. */
export const availabilityFormat: FeedFormat = {
  head: () => `${XML_DECLARATION}<item_list>\n`,
  item: writeItem,
  tail: '</item_list>\n',
};
