import { load } from 'cheerio';
import { buildPublishedFeed } from '../../src/shop/feeds/build';
import { findFeed, publishFeed } from '../../src/shop/feeds';
import { addProduct } from '../support/products';

export const picture = (name) => ({ file: `${name}.webp`, width: 800, height: 800 });

/** A product that every feed takes. */
export function addListed(shop, { name = 'Priadza', description = 'Mäkká.', ...rest } = {}) {
  const texts = { sk: { name, description } };
  return addProduct(shop, { category: 'Vlna > Priadze', pictures: [picture('a')], texts, ...rest });
}

export async function publish(shop, ...names) {
  for (const name of names) await publishFeed(await shop.open(), findFeed(name), true);
}

export async function rebuilt(shop, name) {
  await buildPublishedFeed(await shop.open(), { name });
  return (await shop.visitor().get(`/feeds/${name}.xml`)).text;
}

/** A newly built feed's items by id. Each gives the texts at a selector, without `g:`. */
export async function itemsOf(shop, name) {
  const $ = load((await rebuilt(shop, name)).replace(/(<\/?)g:/g, '$1'), { xml: true });
  const entries = [...$('SHOPITEM, item')].map((item) => [
    $(item).attr('id') ?? $(item).children('ITEM_ID, id').text(),
    (selector) => [...$(item).find(selector)].map((element) => $(element).text()),
  ]);
  const items = Object.fromEntries(entries);
  expect(Object.keys(items)).toHaveLength(entries.length);
  return items;
}
