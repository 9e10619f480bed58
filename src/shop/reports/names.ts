import { indexBy } from '../../common/lists';
import type { Language } from '../../common/markets';
import type { SaleUnit } from '../../common/measures';
import type { Breakdown } from '../../common/reports';
import { translator } from '../../platform/translations';
import {
  categoryTrail,
  listNamedProducts,
  loadCategoryTree,
  loadPriceLists,
  readSaleUnits,
} from '../catalog';
import type { Shop } from '../shop';
import { readOldKey } from './old-sales';
import { KEYS } from './sums';

export interface RowName {
  name: string;
  /** Of a product. */
  code?: string;
  sold_by?: SaleUnit;
  /** Its page in the back office. */
  path?: string;
}

type NameOf = (key: string) => RowName;

async function nameProducts(shop: Shop, keys: string[]): Promise<NameOf> {
  const ids = keys.map(Number).filter((id) => id > 0);
  const products = indexBy(await listNamedProducts(shop, 'id', ids), ({ id }) => id);
  const units = await readSaleUnits(shop, ids);
  return (key) => {
    const product = products.get(Number(key));
    if (!product) return { name: key, ...readOldKey(key), sold_by: 'ks' };
    const { id, name, code } = product;
    return { name, code, sold_by: units.get(id) ?? 'ks', path: `/admin/products/${id}` };
  };
}

async function nameRecords(
  shop: Shop,
  language: Language,
  by: Breakdown,
  keys: string[],
): Promise<NameOf> {
  const t = translator(language);
  if (by === 'product') return nameProducts(shop, keys);
  if (by === 'market') return (key) => ({ name: t(`ui.country.${key}`) });
  if (by === 'category') {
    const tree = await loadCategoryTree(shop, language);
    const namesOf = (id: number): string[] => categoryTrail(tree, id).map(({ name }) => name);
    return (key) => ({ name: namesOf(Number(key)).join(' › ') });
  }
  if (by === 'group') {
    const lists = indexBy(await loadPriceLists(shop), (list) => list.key);
    const retail = t('admin-reports.row.retail');
    return (key) => ({ name: key === 'retail' ? retail : lists.get(key)?.name || key });
  }
  const sellers = by === 'supplier' ? await shop.db('sellers').select('id', 'name') : [];
  const sellerNames = new Map(sellers.map(({ id, name }) => [`seller:${id}`, name]));
  return (key) => ({
    name: key.startsWith('seller:')
      ? t('admin-reports.row.seller', { name: sellerNames.get(key) ?? '' })
      : key.slice('name:'.length),
  });
}

export async function nameKeys(
  shop: Shop,
  language: Language,
  by: Breakdown,
  keys: string[],
): Promise<NameOf> {
  const t = translator(language);
  const nameOf = await nameRecords(shop, language, by, keys);
  return (key) => {
    if (key === KEYS.none) return { name: t(`admin-reports.none.${by}`) };
    return key.startsWith(':') ? { name: t(`admin-reports.row.${key.slice(1)}`) } : nameOf(key);
  };
}
