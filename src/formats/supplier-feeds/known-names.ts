/** The names that Heureka, Zboží, Google, Shoptet and plain tables use, the likeliest first. */
import { FEED_FIELDS, type FeedField, type FeedMap } from '../../common/supplier-feeds';
import { headerKey } from '../tables';

const NET_PRICES = ['cena bez DPH', 'price without VAT', 'net price', 'price_net'];

const NAMES: Record<FeedField, string[]> = {
  code: [
    ...['ITEM_ID', 'code', 'sku', 'kód', 'kód produktu', 'kód tovaru', 'kód zboží'],
    ...['katalógové číslo', 'product code', 'reference', 'id'],
  ],
  ean: ['ean', 'gtin', 'ean13', 'EAN kód', 'barcode', 'čiarový kód', 'čárový kód'],
  stock: [
    ...['STOCK/AMOUNT', 'stock_quantity', 'stock', 'quantity', 'qty', 'množstvo', 'množství'],
    ...['sklad', 'skladom', 'skladem', 'zásoba', 'počet kusov', 'počet kusů', 'stav skladu'],
    ...['availability', 'dostupnosť', 'DELIVERY_DATE'],
  ],
  price: ['PRICE_VAT', 'cena s DPH', 'price', 'cena', ...NET_PRICES],
  purchase: ['purchase price', 'nákupná cena', 'nákupní cena'],
  name: ['PRODUCTNAME', 'name', 'title', 'názov', 'název', 'PRODUCT'],
  description: ['description', 'popis'],
  manufacturer: ['manufacturer', 'brand', 'výrobca', 'výrobce', 'značka'],
  image: ['IMGURL', 'image_link', 'IMAGES/IMAGE', 'image', 'obrázok', 'obrázek'],
};

export function guessMap(names: string[]): FeedMap {
  const byKey = new Map(names.toReversed().map((name) => [headerKey(name), name]));
  const map: FeedMap = {};
  for (const field of FEED_FIELDS) {
    const name = NAMES[field].map((known) => byKey.get(headerKey(known))).find(Boolean);
    if (name) map[field] = name;
  }
  return map;
}

export function guessRules(names: string[]): {
  map: FeedMap;
  matchBy: 'code' | 'ean';
  isNet: boolean;
} {
  const map = guessMap(names);
  // In the XML of Heureka and Shoptet, the price with VAT is PRICE_VAT.
  const isNet =
    (map.price === 'PRICE' && names.includes('VAT')) ||
    NET_PRICES.map(headerKey).includes(headerKey(map.price ?? ''));
  return { map, matchBy: map.ean && !map.code ? 'ean' : 'code', isNet };
}
