/** Another shop's sale prices become sales. Goods with one price and one period share one. */
import { type Instant, addDays, startOfDay } from '../../common/dates';
import { type Minor, toMajor, toMinor } from '../../common/money';
import type { VatClass } from '../../common/vat';
import type { CatalogItem } from '../../formats/catalog';
import { type Sale, deleteSale, saveSale } from '../catalog';
import { toEuros } from '../pricing';
import type { Shop } from '../shop';
import type { PriceRules } from './price-rules';

/** Every sale has an end. */
const FAR_DAY = '2099-12-30';

export interface WantedSale {
  value: Minor;
  /** Undefined for one that runs already, whenever it began. */
  starts_at?: Instant;
  ends_at: Instant;
}

export function readImportedSales({ db, clock }: Shop): Promise<Sale[]> {
  return db('sales').where({ imported: true }).where('ends_at', '>', clock.now()).select();
}

/** Null for one that is over, or that lowers nothing. */
export function wantedSale(
  shop: Shop,
  item: CatalogItem,
  rules: PriceRules,
  vatClass: VatClass,
): WantedSale | null {
  if (!item.sale) return null;
  const { price, less = 0, from, to = FAR_DAY } = item.sale;
  const amount = rules.grossOf(item, vatClass, price) - toMinor(less);
  const regular = item.price === undefined ? Infinity : rules.grossOf(item, vatClass, item.price);
  const value = toEuros(shop.settings, amount, rules.currencyOf(item));
  const starts_at = from ? startOfDay(from) : undefined;
  const ends_at = startOfDay(addDays(to > FAR_DAY ? FAR_DAY : to, 1));
  const isOver = ends_at <= Math.max(shop.clock.now(), starts_at ?? 0);
  return isOver || value <= 0 || amount >= regular ? null : { value, starts_at, ends_at };
}

export function isSameSale(shop: Shop, wanted: WantedSale | null, sale?: Sale): boolean {
  if (!wanted || !sale) return !wanted && !sale;
  const startsAlike =
    wanted.starts_at === undefined
      ? sale.starts_at <= shop.clock.now()
      : sale.starts_at === wanted.starts_at;
  return (
    startsAlike &&
    sale.kind === 'price' &&
    sale.value === wanted.value &&
    sale.ends_at === wanted.ends_at
  );
}

function newSale({ clock }: Shop, { value, starts_at = clock.now(), ends_at }: WantedSale): Sale {
  const name = `Import: ${toMajor(value).toFixed(2).replace('.', ',')} €`;
  const targets = { product_ids: [], category_ids: [] };
  return { id: 0, name, kind: 'price', value, starts_at, ends_at, imported: true, ...targets };
}

/** By product id. The caller then works out these products' prices. */
export async function writeSales(
  shop: Shop,
  wanted: Map<number, WantedSale | null>,
): Promise<void> {
  const sales = await readImportedSales(shop);
  const changed = new Set(sales.filter((sale) => sale.product_ids.some((id) => wanted.has(id))));
  for (const sale of changed) sale.product_ids = sale.product_ids.filter((id) => !wanted.has(id));
  for (const [productId, terms] of wanted) {
    if (!terms) continue;
    const alike = sales.find((each) => isSameSale(shop, terms, each));
    const sale = alike ?? newSale(shop, terms);
    if (!alike) sales.push(sale);
    sale.product_ids.push(productId);
    changed.add(sale);
  }
  for (const { id, ...sale } of changed) {
    if (sale.product_ids.length + sale.category_ids.length === 0) await deleteSale(shop, id);
    else await saveSale(shop, id || undefined, sale);
  }
}
