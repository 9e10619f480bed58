import { hash } from 'node:crypto';
import { purchase } from '../../../views/analytics/events';
import type { AnalyticsEvent } from '../../common/analytics';
import { unique } from '../../common/lists';
import { sum, toMajor } from '../../common/money';
import type { Conversion, ConvertedItem, TagName } from '../../common/tags';
import { type FeedSite, loadFeedItemIds } from '../../shop/feeds';
import type { Order } from '../../shop/orders';
import { lineWorth } from '../../shop/pricing';
import type { Shop } from '../../shop/shop';
import type { Visit } from '../core/visit';
import { tagsOf } from './tags';

const GMAIL_NAME = /^[^@]+(?=@(gmail|googlemail)\.com$)/;

function hashedBuyer({ email, phone }: Order): Conversion['buyer'] {
  // Google matches its own addresses without their dots.
  const address = email.toLowerCase().replace(GMAIL_NAME, (name) => name.replaceAll('.', ''));
  return {
    sha256_email_address: hash('sha256', address),
    sha256_phone_number: hash('sha256', phone),
  };
}

async function itemsFor(
  shop: Shop,
  site: FeedSite,
  order: Order,
  convert: (amount: number) => number,
): Promise<ConvertedItem[]> {
  const goods = order.lines.filter((line) => line.kind === 'goods');
  const ids = await loadFeedItemIds(
    shop,
    site,
    unique(goods.flatMap((line) => line.product_id ?? [])),
  );
  return goods.map((line) => ({
    id: ids.get(line.product_id ?? 0) ?? String(line.product_id),
    name: line.name,
    price: convert(lineWorth(line) / line.quantity),
    quantity: line.quantity,
  }));
}

async function forHeureka({ shop, viewer }: Visit, order: Order): Promise<Conversion['heureka']> {
  const wasAsked = shop.settings[`heureka.key_${viewer.country}`] !== '';
  if (wasAsked && !order.heureka_consent) return undefined;
  const convert = (amount: number): number => toMajor(Math.round(amount));
  const items = await itemsFor(shop, `heureka_${viewer.country}`, order, convert);
  return { total: toMajor(order.total), items };
}

/** Seznam takes only crowns, so euros go at the shop's selling rate. */
async function forSeznam(shop: Shop, order: Order): Promise<Conversion['seznam']> {
  const rate = order.currency === 'CZK' ? 1 : shop.settings['prices.czk_rate'];
  const convert = (amount: number): number => toMajor(Math.round(amount * rate));
  const sold = order.lines.filter(({ kind }) => kind === 'goods' || kind === 'service');
  const net = sum(sold.map((line) => (lineWorth(line) * 100) / (100 + (line.vat_rate ?? 0))));
  return {
    value: convert(net),
    tax: convert(sum(sold.map(lineWorth)) - net),
    delivery: convert(sum(order.lines.filter(({ kind }) => kind === 'shipping').map(lineWorth))),
    items: await itemsFor(shop, 'zbozi', order, convert),
  };
}

/** Nothing in a shop without a tag. The browser passes on only what its visitor has agreed to. */
export async function measurePurchase(
  visit: Visit,
  order: Order,
): Promise<{ event?: AnalyticsEvent; conversion?: Conversion }> {
  const tags = tagsOf(visit.shop.settings, visit.viewer.country);
  if (tags.length === 0) return {};
  const has = (name: TagName): boolean => tags.some((tag) => tag.name === name);
  const conversion = {
    buyer: has('ads') || has('manager') ? hashedBuyer(order) : undefined,
    heureka: has('heureka') ? await forHeureka(visit, order) : undefined,
    seznam: has('seznam') ? await forSeznam(visit.shop, order) : undefined,
  };
  return { event: purchase(order), conversion };
}
