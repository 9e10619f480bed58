import { dayOf } from '../../common/dates';
import { imagePath } from '../../common/images';
import { groupBy } from '../../common/lists';
import { PRODUCT_FIELDS } from '../../common/product-fields';
import { VAT_CLASSES } from '../../common/vat';
import { type NativeValues, nativeValues } from '../../formats/catalog';
import { readCatalogItems } from '../imports';
import { vatRateOf } from '../pricing';
import type { Shop } from '../shop';
import type { Feed } from './feed';

export interface ProductRecord extends Record<string, unknown> {
  id: number;
  code: string;
}

async function readProducts(shop: Shop, ids: number[]): Promise<Map<number, ProductRecord>> {
  const children = shop.db('products').whereIn('parent_id', ids).orderBy('id');
  const variants = groupBy(await children.select('parent_id', 'code'), (row) => row.parent_id);
  const records = (await readCatalogItems(shop, ids)).map(({ product, item }) => {
    const { id, code, type, picture_error } = product;
    const values: NativeValues = nativeValues(item);
    const pictures = product.pictures.map(({ file, width, height, alt = '' }) => ({
      url: shop.env.baseUrl + imagePath(file, 2000),
      width,
      height,
      alt,
    }));
    const codes = (variants.get(id) ?? []).map((variant) => variant.code);
    return [id, { id, code, ...values, type, variants: codes, pictures, picture_error }] as const;
  });
  return new Map(records);
}

export const PRODUCT_FEED: Feed<ProductRecord> = {
  kind: 'product',
  table: 'products',
  key: 'code',
  largestPage: 100,
  read: readProducts,
  basis({ settings, clock, env }) {
    const today = dayOf(clock.now());
    return [
      env.baseUrl,
      ...VAT_CLASSES.map((each) => vatRateOf(settings, each, 'sk', today)),
    ].join();
  },
};

/** The fields that belong to the section of reports. */
export const PURCHASING: string[] = PRODUCT_FIELDS.filter(({ panel }) => panel === 'purchase').map(
  ({ name }) => name,
);

export function withoutPurchasing<Item extends object>(record: Item): Item {
  const kept = Object.entries(record).filter(([name]) => !PURCHASING.includes(name));
  return Object.fromEntries(kept) as Item;
}
