import type { Source } from '../source';
import { readGoogleFeed } from './google';
import { readHeurekaFeed } from './heureka';
import type { CatalogFile, CatalogReadOptions, CatalogReader } from './item';
import { readNativeCatalog } from './native';
import { readPrestaShop } from './prestashop';
import { readShopify } from './shopify';
import { readShoptetTable } from './shoptet-table';
import { readShoptetXml } from './shoptet-xml';
import { readWooCommerce } from './woocommerce';

export type {
  CatalogFile,
  CatalogItem,
  ItemOption,
  NamedSurcharge,
  Parameter,
  PlainItem,
  TextItem,
} from './item';
export { NameList } from './foreign';
export { FURTHER_COLUMNS, NATIVE_COLUMNS, nativeHeader, nativeRow } from './native';
export {
  type NativeValues,
  catalogOfValues,
  isNativeColumn,
  nativeValues,
  valueKindOf,
} from './native-values';
export { onlyColumns } from './only-columns';

/** The native table accepts the most headers, so it is asked last. */
const READERS: CatalogReader[] = [
  readHeurekaFeed,
  readShoptetXml,
  readGoogleFeed,
  readShoptetTable,
  readShopify,
  readWooCommerce,
  readPrestaShop,
  readNativeCatalog,
];

export function openCatalog(source: Source, options: CatalogReadOptions): CatalogFile | undefined {
  for (const read of READERS) {
    const file = read(source, options);
    if (file) return file;
  }
  return undefined;
}
