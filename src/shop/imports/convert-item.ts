/** What another shop's file leaves to be settled by this shop's units and rate. */
import { type SaleUnit, isMeasure } from '../../common/measures';
import { toMinor } from '../../common/money';
import type { CatalogItem } from '../../formats/catalog';
import type { Findings } from '../../formats/faults';
import { toEuros } from '../pricing';
import type { Shop } from '../shop';
import type { PriceRules } from './price-rules';

/** Such files count in fractions without naming a unit, so the unit that the goods have decides. */
export function fitStock(item: CatalogItem, unit: SaleUnit | undefined, findings: Findings): void {
  if (!item.stock || Number.isInteger(item.stock) || isMeasure(unit)) return;
  item.stock = Math.floor(item.stock);
  findings.warn('roundedStock');
}

export function convertPurchasePrice(shop: Shop, item: CatalogItem, rules: PriceRules): void {
  if (item.purchasePrice === undefined) return;
  item.price_purchase = toEuros(shop.settings, toMinor(item.purchasePrice), rules.currencyOf(item));
}
