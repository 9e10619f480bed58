/** The parts of an item that are records of their own: options, a sale, related products. */
import { unique } from '../../common/lists';
import { SEARCHED_CODE } from '../../common/product-fields';
import type { VatClass } from '../../common/vat';
import type { CatalogItem } from '../../formats/catalog';
import type { Shop } from '../shop';
import { type WantedOption, changedOptions, translatedOptions, wantedOption } from './plan-options';
import { type WantedSale, isSameSale, readImportedSales, wantedSale } from './plan-sales';
import type { PriceRules } from './price-rules';
import { type StoredLinks, readStoredLinks } from './stored-links';
import type { StoredProduct } from './stored-products';

/** Each is there only when it changes. */
export interface LinkPlan {
  options?: WantedOption[];
  relatedCodes?: string[];
  codes?: StoredLinks['codes'];
  sale?: WantedSale | null;
}

function changedCodes(
  { code, furtherCodes = [] }: CatalogItem,
  held: StoredLinks,
): LinkPlan['codes'] {
  const known = [code, ...held.codes.map((each) => each.code)];
  const added = unique(furtherCodes).filter((each) => !known.includes(each));
  if (added.length === 0) return undefined;
  return [...held.codes, ...added.map((each) => ({ type: SEARCHED_CODE, code: each }))];
}

function planOptions(
  item: CatalogItem,
  held: StoredLinks,
  rules: PriceRules,
  vatClass: VatClass,
): LinkPlan['options'] {
  const wanted = item.options?.map((option) => {
    const terms = { ...item, isNet: option.isNet ?? item.isNet };
    return wantedOption(option, (major) => rules.grossOf(terms, vatClass, major));
  });
  return wanted && (item.language ? translatedOptions : changedOptions)(wanted, held.options);
}

/** Reads what a batch needs. The function gives undefined for an item that changes none of it. */
export async function createLinkPlanner(
  shop: Shop,
  items: CatalogItem[],
  products: StoredProduct[],
  rules: PriceRules,
): Promise<
  (item: CatalogItem, vatClass: VatClass, stored?: StoredProduct) => LinkPlan | undefined
> {
  const hasLinks = items.some((item) => item.options ?? item.relatedCodes ?? item.furtherCodes);
  const linksOf = await readStoredLinks(shop, hasLinks ? products.map(({ id }) => id) : []);
  const hasSales = products.length > 0 && items.some((item) => item.sale !== undefined);
  const sales = hasSales ? await readImportedSales(shop) : [];
  const saleOf = new Map(sales.flatMap((sale) => sale.product_ids.map((id) => [id, sale])));

  return (item, vatClass, stored) => {
    const held = linksOf(stored?.id);
    const isVariant = item.parentCode === undefined ? stored?.parent_id : item.parentCode;
    const { relatedCodes = held.relatedCodes } = item;
    const sale = wantedSale(shop, item, rules, vatClass);
    const keepsSale =
      item.sale === undefined || isSameSale(shop, sale, saleOf.get(stored?.id ?? 0));
    const plan: LinkPlan = {
      options: isVariant ? undefined : planOptions(item, held, rules, vatClass),
      relatedCodes:
        relatedCodes.join('\n') === held.relatedCodes.join('\n') ? undefined : relatedCodes,
      codes: changedCodes(item, held),
      sale: keepsSale ? undefined : sale,
    };
    return Object.values(plan).some((part) => part !== undefined) ? plan : undefined;
  };
}
