import { unique } from '../../common/lists';
import { emptyValue, isText } from '../../common/product-field-kinds';
import { PRODUCT_FIELDS } from '../../common/product-fields';
import { caseless } from '../../common/text';
import type { VatClass } from '../../common/vat';
import type { CatalogItem, Parameter } from '../../formats/catalog';
import { oneLine } from '../../formats/source';
import {
  type PriceChange,
  type ProductDraft,
  type ProductRow,
  type ProductTag,
  amountOf,
  isSameCount,
} from '../catalog';
import type { Redirect } from '../redirects';
import type { LinkPlan } from './plan-links';
import { changedTexts } from './plan-texts';
import type { PriceRules } from './price-rules';
import { type StoredProduct, tagsOfType } from './stored-products';

export type Parent = Pick<ProductRow, 'id' | 'code' | 'vat_class'> & { stock: number | null };

/** What differs between an item and the shop. Categories and parameters still go by name. */
export interface ProductPlan {
  draft: ProductDraft & { redirects?: Redirect[] };
  links?: LinkPlan;
  categories?: string[][];
  parameters?: { keptIds: number[]; named: Parameter[] };
}

function isSameSet(a: string[], b: string[]): boolean {
  const sorted = (values: string[]): string => JSON.stringify(unique(values).sort());
  return sorted(a) === sorted(b);
}

function nameKey(name: string): string {
  return caseless(oneLine(name));
}

/** What a variant inherits is no change, unless it is leaving that parent. */
function changedFields(
  wanted: ProductDraft['fields'] & object,
  stored: StoredProduct | undefined,
  isMoved: boolean,
): ProductDraft['fields'] {
  const held = isMoved ? [stored] : [stored, stored?.sold];
  const changed = Object.entries(wanted).filter(
    ([column, value]) =>
      value !== undefined && held.every((row) => value !== row?.[column as keyof ProductRow]),
  );
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

function fieldsOf(
  item: CatalogItem,
  isVariant: boolean,
  stored?: StoredProduct,
): ProductDraft['fields'] {
  const fields: Record<string, unknown> = { code: item.code };
  if (item.isGiftCard && !stored) Object.assign(fields, { type: 'attachment', is_gift_card: true });
  for (const field of PRODUCT_FIELDS) {
    const [given, held] = [item[field.name], stored?.[field.name]];
    if (given === undefined) continue;
    // An empty cell neither hides nor shows a product.
    if (given === null && field.kind === 'flag' && field.reach !== 'inherited') continue;
    const isRespaced =
      isText(field) && held && oneLine(String(given ?? '')) === oneLine(String(held));
    fields[field.name] = isRespaced ? held : (given ?? emptyValue(field, isVariant));
  }
  return fields;
}

function placeOf(
  item: CatalogItem,
  stored?: StoredProduct,
  parent?: Parent,
): ProductDraft['fields'] {
  if (item.parentCode === undefined || item.parentCode === (stored?.parent_code ?? null)) return {};
  return item.parentCode
    ? { parent_id: parent?.id ?? null, type: 'variant' }
    : { parent_id: null, type: 'single' };
}

/** All stated prices if one has changed: a variant with a new price stops inheriting the others. */
function changedPrices(
  stated: PriceChange[],
  stored: StoredProduct | undefined,
  isMoved: boolean,
): PriceChange[] | undefined {
  const isChanged = (price: PriceChange): boolean => {
    const held = isMoved || price.amount === null ? stored?.prices : stored?.sold.prices;
    return price.amount !== amountOf(held ?? [], price);
  };
  return stated.some(isChanged) ? stated : undefined;
}

function ribbonsOf({ ribbons, flags }: CatalogItem, stored?: StoredProduct): string[] | undefined {
  if (!flags) return ribbons;
  const states = new Map(Object.entries(flags));
  const held = stored ? tagsOfType(stored, 'ribbon') : [];
  return unique([...held, ...states.keys()]).filter((ribbon) => states.get(ribbon) ?? true);
}

function changedTags(item: CatalogItem, stored?: StoredProduct): ProductTag[] | undefined {
  let tags: ProductTag[] | undefined;
  for (const [type, values] of Object.entries({
    keyword: item.tags,
    ribbon: ribbonsOf(item, stored),
  })) {
    if (!values || isSameSet(values, stored ? tagsOfType(stored, type).map(oneLine) : [])) continue;
    const others = (tags ?? stored?.tags ?? []).filter((tag) => tag.type !== type);
    tags = [...others, ...values.map((value) => ({ type, value }))];
  }
  return tags;
}

function changedCategories(item: CatalogItem, stored?: StoredProduct): string[][] | undefined {
  if (!item.categories || !stored) return item.categories;
  const keys = (paths: string[][]): string[] => paths.map((path) => path.map(nameKey).join('\n'));
  const [given, held] = [keys(item.categories), keys(stored.categories)];
  return given[0] === held[0] && isSameSet(given, held) ? undefined : item.categories;
}

function changedParameters(item: CatalogItem, stored?: StoredProduct): ProductPlan['parameters'] {
  const held = (stored?.values ?? []).map((value) => ({ ...value, key: nameKey(value.attribute) }));
  const named = (item.parameters ?? []).filter(({ name, values }) => {
    if (held.length === 0) return values.length > 0;
    const key = nameKey(name);
    const heldValues = held.filter((value) => value.key === key).map(({ value }) => value);
    return !isSameSet(values.map(nameKey), heldValues.map(nameKey));
  });
  if (named.length === 0) return undefined;
  const kept = held.filter(({ key }) => !named.some(({ name }) => nameKey(name) === key));
  return { keptIds: kept.map((value) => value.id), named };
}

function changedStock(item: CatalogItem, stored?: StoredProduct): ProductDraft['stock'] {
  if (item.stock === undefined || isSameCount(item.stock, stored?.stock ?? null)) return undefined;
  return { quantity: item.stock, cause: { reason: 'import' } };
}

export function vatClassOf(
  item: CatalogItem,
  rules: PriceRules,
  stored?: StoredProduct,
  parent?: Parent,
): VatClass {
  if (item.isGiftCard && !stored) return 'zero';
  const usual = stored?.vat_class ?? parent?.vat_class ?? stored?.sold.vat_class ?? 'standard';
  return rules.chooseClass(item, usual);
}

/** Undefined when the shop already holds all that the item says. */
export function planProduct(
  item: CatalogItem,
  rules: PriceRules,
  stored?: StoredProduct,
  parent?: Parent,
): ProductPlan | undefined {
  const place = placeOf(item, stored, parent);
  const isMoved = place?.parent_id !== undefined;
  const isVariant = Boolean(item.parentCode === undefined ? stored?.parent_id : item.parentCode);
  const vatClass = vatClassOf(item, rules, stored, parent);
  const prices = rules.statedPrices(
    item,
    vatClass,
    (isMoved ? stored?.prices : stored?.sold.prices) ?? [],
  );
  const fields = { ...fieldsOf(item, isVariant, stored), ...place, vat_class: vatClass };
  const changes = {
    fields: changedFields(fields, stored, isMoved),
    texts: changedTexts(item, stored?.texts, isMoved),
    prices: changedPrices(prices, stored, isMoved),
    tags: changedTags(item, stored),
    stock: changedStock(item, stored),
  };
  const categories = changedCategories(item, stored);
  const parameters = changedParameters(item, stored);
  if (![...Object.values(changes), categories, parameters].some(Boolean)) return undefined;
  return { draft: { id: stored?.id, ...changes }, categories, parameters };
}
