import { DAY } from '../../src/common/dates';
import { toMinor } from '../../src/common/money';
import { breakTier } from '../../src/common/price-tiers';
import { assignPriceList, savePriceList, saveSale } from '../../src/shop/catalog';
import { runFirstSales, saveProduct } from '../../src/shop/products';
import { signedIn } from '../support/accounts';

export async function addList(shop, key, terms = {}) {
  const list = { key, name: `Cenník ${key}`, discount: 0, shows_net: false, ...terms };
  return savePriceList(await shop.open(), list);
}

/** A signed-in visitor in the group. */
export async function memberOf(shop, key, account = {}) {
  const visitor = await signedIn(shop, account);
  await assignPriceList(await shop.open(), visitor.accountId, key);
  return visitor;
}

/** `breaks` maps quantities to prices in euros. */
export async function setBreaks(shop, id, breaks) {
  const prices = Object.entries(breaks).map(([from, price]) => ({
    currency: 'EUR',
    tier: breakTier(Number(from)),
    amount: price && toMinor(price),
  }));
  await saveProduct(await shop.open(), { id, prices });
}

export async function startSale(shop, id, percent) {
  const now = shop.clock.now();
  const terms = { name: 'Akcia', kind: 'percent', value: percent * 100 };
  const goods = { product_ids: [id], category_ids: [] };
  await saveSale(await shop.open(), undefined, {
    ...terms,
    ...goods,
    starts_at: now,
    ends_at: now + DAY,
  });
  await runFirstSales(await shop.open());
}

export async function productAs(visitor, id, prefix = '') {
  return (await visitor.get(`${prefix}/api/product/${id}`)).json;
}

/** With ordinary spaces, so that a test can spell out a price. */
export const plainly = (text) => text.replace(/\s+/g, ' ');
