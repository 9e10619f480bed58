import { toMinor } from '../../src/common/money';
import { fromThousandths, toThousandths } from '../../src/common/quantities';
import { ensureCategoryPath } from '../../src/shop/catalog';
import { saveProduct } from '../../src/shop/products';

let count = 0;

/** Adds a product and returns its id. The price is in euros; `fields` are columns of `products`. */
export async function addProduct(shop, product = {}) {
  const number = (count += 1);
  const {
    name = `Produkt ${number}`,
    price = 10,
    stock = null,
    category,
    fields,
    ...draft
  } = product;
  const categoryId =
    category && (await ensureCategoryPath(await shop.open(), category.split(' > ')));
  return saveProduct(await shop.open(), {
    fields: { code: `T-${number}`, ...fields },
    texts: { sk: { name } },
    prices: [{ currency: 'EUR', tier: 'retail', amount: toMinor(price) }],
    stock: { quantity: stock, cause: { reason: 'receipt' } },
    categoryIds: categoryId ? [categoryId] : [],
    ...draft,
  });
}

export async function setPrice(shop, id, price, currency = 'EUR', tier = 'retail') {
  await saveProduct(await shop.open(), {
    id,
    prices: [{ currency, tier, amount: toMinor(price) }],
  });
}

export async function stockOf(shop, id) {
  const level = await shop.db('stock_levels').where({ product_id: id }).first();
  return level ? fromThousandths(level.quantity) : null;
}

/** Changes a stock level without a movement, so that the books disagree about it. */
export async function miscountStock(shop, product_id, by) {
  await shop.db('stock_levels').where({ product_id }).increment('quantity', toThousandths(by));
  await shop.db('product_figures').where({ product_id }).increment('stock', toThousandths(by));
}
