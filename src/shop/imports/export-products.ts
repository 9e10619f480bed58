import { dayOf } from '../../common/dates';
import { groupBy, unique } from '../../common/lists';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../common/markets';
import { type Currency, toMajor } from '../../common/money';
import { type PriceTier, WHOLESALE_LIST, breaksAmong } from '../../common/price-tiers';
import { PRODUCT_FIELDS, PRODUCT_TEXTS, byField } from '../../common/product-fields';
import { type CatalogItem, type PlainItem, nativeHeader, nativeRow } from '../../formats/catalog';
import { CSV_START, writeCsvRows } from '../../formats/tables';
import { walkKeys } from '../../platform/database/batches';
import { loadCategoryTree, loadPriceLists } from '../catalog';
import { vatRateOf } from '../pricing';
import type { Shop } from '../shop';
import { pictureAddresses } from './pictures';
import { toItemOption } from './plan-options';
import { BATCH_SIZE } from './spool';
import { type StoredLinks, readStoredLinks } from './stored-links';
import { type StoredProduct, readStoredProducts, tagsOfType } from './stored-products';

function priceOf(product: StoredProduct, currency: Currency, tier: PriceTier): number | undefined {
  const price = product.sold.prices.find(
    (each) => each.currency === currency && each.tier === tier,
  );
  return price && toMajor(price.amount);
}

/** A variant's name, prices, VAT and unit are always given. Its other cells hold its own values. */
function toItem(
  shop: Shop,
  product: StoredProduct,
  links: StoredLinks,
  tiers: PriceTier[],
): Omit<CatalogItem, 'row'> {
  const today = dayOf(shop.clock.now());
  const attributes = groupBy(product.values, (value) => value.attribute);
  return {
    ...(byField(PRODUCT_FIELDS, ({ name }) => product[name]) as PlainItem),
    ...byField(PRODUCT_TEXTS, ({ name }) => product.texts.sk?.[name]),
    translations: product.texts,
    code: product.code,
    parentCode: product.parent_code,
    name: product.name,
    price: priceOf(product, 'EUR', 'retail'),
    priceCzk: priceOf(product, 'CZK', 'retail'),
    priceWholesale: priceOf(product, 'EUR', 'wholesale'),
    tierPrices: tiers.map((tier) => ({ tier, price: priceOf(product, 'EUR', tier) ?? null })),
    vatRate: vatRateOf(shop.settings, product.sold.vat_class, 'sk', today),
    sold_by: product.sold.sold_by,
    stock: product.stock && Math.max(0, product.stock),
    categories: product.categories,
    parameters: [...attributes].map(([name, values]) => ({
      name,
      values: values.map(({ value }) => value),
    })),
    tags: tagsOfType(product, 'keyword'),
    ribbons: tagsOfType(product, 'ribbon'),
    options: links.options.map(toItemOption),
    relatedCodes: links.relatedCodes,
    isGiftCard: product.is_gift_card,
    images: pictureAddresses(shop, product),
  };
}

async function listTranslatedLanguages({ db }: Shop): Promise<Language[]> {
  const optionNames = await db('options').pluck('names');
  const used = [
    ...(await db('product_texts').distinct().pluck('language')),
    ...optionNames.flatMap((names) => Object.keys(names)),
  ];
  return LANGUAGES.filter((language) => language !== DEFAULT_LANGUAGE && used.includes(language));
}

/** Every list but wholesale, which has its column anyway, and the breaks that any product has. */
async function listFurtherTiers(shop: Shop): Promise<PriceTier[]> {
  const lists = (await loadPriceLists(shop)).filter(({ key }) => key !== WHOLESALE_LIST);
  const breaks = breaksAmong(await shop.db('regular_prices').distinct().select('tier'));
  return [...lists.map(({ key }) => key), ...breaks.map(({ tier }) => tier)];
}

/** These products as an export gives them, each with the further prices that it has. */
export async function readCatalogItems(
  shop: Shop,
  ids: number[],
): Promise<{ product: StoredProduct; item: Omit<CatalogItem, 'row'> }[]> {
  const tree = await loadCategoryTree(shop, DEFAULT_LANGUAGE);
  const codes = await shop.db('products').whereIn('id', ids).pluck('code');
  const products = await readStoredProducts(shop, codes, tree, { languages: [...LANGUAGES] });
  const linksOf = await readStoredLinks(shop, ids);
  return products.map((product) => {
    const tiers = unique(product.sold.prices.map(({ tier }) => tier))
      .filter((tier) => tier !== 'retail' && tier !== WHOLESALE_LIST)
      .sort();
    return { product, item: toItem(shop, product, linksOf(product.id), tiers) };
  });
}

/** Every product and variant as the native CSV, a batch at a time. */
export async function* exportProducts(shop: Shop): AsyncGenerator<string> {
  const tree = await loadCategoryTree(shop, DEFAULT_LANGUAGE);
  const names = shop.db('attribute_texts').where({ language: DEFAULT_LANGUAGE });
  const attributes = unique(await names.orderBy('attribute_id').pluck('name'));
  const languages = await listTranslatedLanguages(shop);
  const tiers = await listFurtherTiers(shop);
  yield CSV_START + writeCsvRows([nativeHeader(attributes, languages, tiers)]);

  for await (const range of walkKeys(shop.db, 'products', 'id', BATCH_SIZE)) {
    const codes = shop.db('products').whereBetween('id', range).pluck('code');
    const products = await readStoredProducts(shop, await codes, tree, { languages });
    const linksOf = await readStoredLinks(
      shop,
      products.map(({ id }) => id),
    );
    yield writeCsvRows(
      products.map((product) =>
        nativeRow(toItem(shop, product, linksOf(product.id), tiers), attributes, languages),
      ),
    );
  }
}
