/** The lists inside an item of Shoptet's XML. */
import { isPresent, unique } from '../../common/lists';
import { LONGEST_OPTION_NAME, MOST_CHOICES, MOST_OPTIONS_OF_PRODUCT } from '../../common/options';
import { fold } from '../../common/text';
import { FileRecord, type Findings } from '../faults';
import { cleanText } from '../source';
import { parseDecimal, within } from '../tables';
import { type XmlElement, childText, childrenNamed } from '../xml';
import { cutText, parseOpenDay } from './foreign';
import type { CatalogItem, ItemOption, NamedSurcharge, TierPrice } from './item';
import { parseShoptetCode } from './shoptet-offer';
import { type Flag, listKeyOfTitle } from './shoptet-product';
import { parseName, parseYesNo, priceIn } from './values';

type Item = FileRecord<string>;

const SURCHARGE_FIELDS = new Map([
  ['EUR', 'euros'],
  ['CZK', 'crowns'],
]);

export const MAIN_LIST = /^(hlavn|vychoz|predvolen|zakladn)\w+ cenn?ik$/;

export function inside(element: XmlElement, name: string): XmlElement[] {
  return childrenNamed(element, name).flatMap((list) => list.children);
}

/** Reads a child of an inner element, or with no name its own text. A fault is the item's. */
export function readInner<Value>(
  item: Item,
  element: XmlElement,
  name: string | undefined,
  parse: (text: string) => Value,
): Value | undefined {
  const text = name ? childText(element, name) : cleanText(element.text);
  const inner = new FileRecord<string>(item.row, () => text, String);
  const value = inner.read(name ? `${element.name}/${name}` : element.name, parse);
  item.faults.push(...inner.faults);
  return value ?? undefined;
}

export function readFlags(element: XmlElement, item: Item): Flag[] {
  return inside(element, 'FLAGS').map((flag) =>
    flag.name === 'FLAG'
      ? {
          code: childText(flag, 'CODE') ?? '',
          isActive: readInner(item, flag, 'ACTIVE', parseYesNo) ?? false,
          from: readInner(item, flag, 'VALID_FROM', parseOpenDay),
          to: readInner(item, flag, 'VALID_UNTIL', parseOpenDay),
        }
      : { code: flag.name, isActive: readInner(item, flag, undefined, parseYesNo) ?? false },
  );
}

export function readRelatedCodes(element: XmlElement, item: Item): string[] | undefined {
  const codes = ['RELATED_PRODUCTS', 'ALTERNATIVE_PRODUCTS']
    .flatMap((list) => inside(element, list))
    .map((code) => readInner(item, code, undefined, parseShoptetCode));
  return codes.length > 0 ? unique(codes.filter(isPresent)) : undefined;
}

export function readSetParts(element: XmlElement, item: Item): Partial<CatalogItem> {
  const parts = inside(element, 'SET_ITEMS');
  if (parts.length === 0) return {};
  const parseAmount = (text: string): number => within(parseDecimal(text), 0.001, 999);
  return {
    partCodes: parts.map((part) => readInner(item, part, 'CODE', parseShoptetCode) ?? ''),
    partQuantities: parts.map((part) => readInner(item, part, 'AMOUNT', parseAmount) ?? 1),
    stock: undefined,
  };
}

/** With or without VAT like the item's own price. Adds the lists to `names`. */
export function readListPrices(
  element: XmlElement,
  item: Item,
  { currency = 'EUR', isNet, vatRate = 0 }: Partial<CatalogItem>,
  names: Map<string, string>,
): TierPrice[] | undefined {
  const prices = inside(element, 'PRICELISTS').flatMap((list) => {
    const title = readInner(item, list, 'TITLE', parseName);
    const isOtherMarket = (childText(list, 'CURRENCY') || currency) !== currency;
    if (!title || MAIN_LIST.test(fold(title)) || isOtherMarket) return [];
    const gross = readInner(item, list, 'PRICE_VAT', priceIn(currency));
    const net = readInner(item, list, 'PRICE', priceIn(currency));
    const factor = 1 + vatRate / 100;
    const price = isNet ? (net ?? (gross && gross / factor)) : (gross ?? (net && net * factor));
    const tier = listKeyOfTitle(title);
    if (price) names.set(tier, title);
    return { tier, price: price || null };
  });
  return prices.length > 0 ? prices : undefined;
}

function namesOf(element: XmlElement): NamedSurcharge['names'] {
  return { sk: cutText(childText(element, 'NAME'), LONGEST_OPTION_NAME) };
}

function readOption(element: XmlElement, item: Item, usual: string): ItemOption {
  const currency = childText(element, 'CURRENCY') || usual;
  const field = SURCHARGE_FIELDS.get(currency);
  const choices = inside(element, 'VALUES').map((value) => ({
    names: namesOf(value),
    ...(field && { [field]: readInner(item, value, 'PRICE', parseDecimal) ?? 0 }),
  }));
  return {
    names: namesOf(element),
    isRequired: readInner(item, element, 'REQUIRED_VALUE', parseYesNo) ?? false,
    isNet: readInner(item, element, 'INCLUDING_VAT', parseYesNo) === false,
    maxLength: null,
    choices: choices.filter(({ names }) => names.sk),
  };
}

function fitsTheShop({ choices }: ItemOption, index: number): boolean {
  const isReduction = choices.some(({ euros = 0, crowns = 0 }) => euros + crowns < 0);
  return index < MOST_OPTIONS_OF_PRODUCT && choices.length <= MOST_CHOICES && !isReduction;
}

export function readSurcharges(
  element: XmlElement,
  item: Item,
  currency: string,
  findings: Findings,
): ItemOption[] | undefined {
  if (childrenNamed(element, 'SURCHARGE_PARAMETERS').length === 0) return undefined;
  const options = inside(element, 'SURCHARGE_PARAMETERS')
    .map((parameter) => readOption(parameter, item, currency))
    .filter(({ names, choices }) => names.sk && choices.length > 0);
  const fitting = options.filter(fitsTheShop);
  for (const { names } of options.filter((option) => !fitting.includes(option)))
    findings.warn('unfitOption', { name: names.sk ?? '', most: MOST_CHOICES });
  return fitting;
}
