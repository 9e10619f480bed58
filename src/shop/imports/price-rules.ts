import { dayOf } from '../../common/dates';
import { type Currency, type Minor, scale } from '../../common/money';
import { type PriceTier, breakQuantityOf } from '../../common/price-tiers';
import type { VatClass } from '../../common/vat';
import type { CatalogItem } from '../../formats/catalog';
import { type Findings, unreadableFile } from '../../formats/faults';
import { type PriceChange, amountOf } from '../catalog';
import { findVatClass, toEuros, vatRateOf } from '../pricing';
import type { Shop } from '../shop';
import { isSecondLanguage } from './second-language';
import type { ImportOptions } from './types';

const MILLION = 1_000_000;

/** How one import reads its prices and VAT rates. */
export interface PriceRules {
  currencyOf(item: CatalogItem): Currency;
  classOf(rate: number, currency?: Currency): VatClass | undefined;
  /** `usual` is the class that the product has, or would get if the file named no rate. */
  chooseClass(item: CatalogItem, usual: VatClass): VatClass;
  /** With VAT, in the item's currency. */
  grossOf(item: CatalogItem, vatClass: VatClass, major: number): Minor;
  /** The regular prices that the item states, or that follow from those which it changes. */
  statedPrices(item: CatalogItem, vatClass: VatClass, stored: PriceChange[]): PriceChange[];
}

function toGross(major: number, addedRate: number): Minor {
  return scale(Math.round(major * MILLION), 100 + addedRate, MILLION);
}

/** Every product needs a price in euros. It follows the crowns only when they change. */
function euroPrices(shop: Shop, crowns: PriceChange[], stored: PriceChange[]): PriceChange[] {
  return crowns
    .filter(({ tier, amount }) => {
      if (breakQuantityOf(tier) !== undefined) return true;
      const isChanged = amount !== amountOf(stored, { currency: 'CZK', tier });
      return isChanged || amountOf(stored, { currency: 'EUR', tier }) === null;
    })
    .map(({ tier, amount }) => ({
      currency: 'EUR',
      tier,
      amount: amount && Math.max(1, toEuros(shop.settings, amount, 'CZK')),
    }));
}

function pricesOf(
  shop: Shop,
  item: CatalogItem,
  currency: Currency,
  addedRate: number,
  stored: PriceChange[],
): PriceChange[] {
  const price = (currency: Currency, tier: PriceTier, major?: number | null): PriceChange[] =>
    major === undefined ? [] : [{ currency, tier, amount: major && toGross(major, addedRate) }];
  const further = [
    ...price(currency, 'wholesale', item.priceWholesale),
    ...(item.tierPrices ?? []).flatMap((each) => price(currency, each.tier, each.price)),
  ];
  if (currency === 'EUR' && !item.language) {
    const crowns = price('CZK', 'retail', item.priceCzk);
    return [...price('EUR', 'retail', item.price), ...further, ...crowns];
  }
  const crowns = [...price('CZK', 'retail', item.price ?? item.priceCzk ?? undefined), ...further];
  // A break has no price in crowns: that always comes from the rate.
  const kept = crowns.filter(({ tier }) => breakQuantityOf(tier) === undefined);
  if (!item.language) return [...kept, ...euroPrices(shop, crowns, stored)];
  // A variant that gets a price of its own stops inheriting the others, so they are stated too.
  const given = kept.filter(({ tier }) => amountOf(stored, { currency: 'EUR', tier }) !== null);
  const isGiven = (held: PriceChange): boolean =>
    given.some(({ currency, tier }) => currency === held.currency && tier === held.tier);
  return given.length > 0 ? [...given, ...stored.filter((held) => !isGiven(held))] : [];
}

function createCurrencyRules(
  shop: Shop,
  { currency = 'EUR', vat, net, language }: ImportOptions,
  findings: Findings,
): PriceRules {
  const { settings } = shop;
  const today = dayOf(shop.clock.now());
  const country = currency === 'CZK' ? 'cz' : 'sk';
  const rateOf = (vatClass: VatClass): number => vatRateOf(settings, vatClass, country, today);
  const classes = new Map<number, VatClass | undefined>();

  function matchRate(rate: number): VatClass | undefined {
    // A Slovak shop's file in crowns may carry the rates of either country.
    const match =
      findVatClass(settings, rate, country, today) ?? findVatClass(settings, rate, 'sk', today);
    if (match?.isFormer) findings.warn('formerVat', { rate, current: rateOf(match.vatClass) });
    return match?.vatClass;
  }

  function classOf(rate: number): VatClass | undefined {
    if (!classes.has(rate)) classes.set(rate, matchRate(rate));
    return classes.get(rate);
  }

  if (vat !== undefined && !classOf(vat)) throw unreadableFile('vat', { value: vat });
  if (currency === 'CZK' && !isSecondLanguage(language))
    findings.warn('derivedEuros', { rate: settings['prices.czk_rate'] });
  if (net) findings.warn('addedVat');
  const addedRateOf = (item: CatalogItem, vatClass: VatClass): number =>
    (item.isNet ?? net) ? (item.vatRate ?? vat ?? rateOf(vatClass)) : 0;
  return {
    currencyOf: () => currency,
    classOf,
    chooseClass(item, usual) {
      if (item.language) return usual;
      const rate = item.vatRate ?? vat;
      // Two classes can share a rate, and a rate alone is no reason to move between them.
      return rate === undefined || rate === rateOf(usual) ? usual : (classOf(rate) ?? usual);
    },
    grossOf: (item, vatClass, major) => toGross(major, addedRateOf(item, vatClass)),
    statedPrices: (item, vatClass, stored) =>
      pricesOf(shop, item, currency, addedRateOf(item, vatClass), stored),
  };
}

/** An item that names its currency is read by that currency's rules. */
export function createPriceRules(
  shop: Shop,
  options: ImportOptions,
  findings: Findings,
): PriceRules {
  const usual = options.currency ?? 'EUR';
  const made = new Map([[usual, createCurrencyRules(shop, options, findings)]]);
  function rulesOf(currency = usual): PriceRules {
    const rules =
      made.get(currency) ?? createCurrencyRules(shop, { ...options, currency }, findings);
    made.set(currency, rules);
    return rules;
  }
  return {
    currencyOf: (item) => item.currency ?? usual,
    classOf: (rate, currency) => rulesOf(currency).classOf(rate),
    chooseClass: (item, vatClass) => rulesOf(item.currency).chooseClass(item, vatClass),
    grossOf: (item, vatClass, major) => rulesOf(item.currency).grossOf(item, vatClass, major),
    statedPrices(item, vatClass, stored) {
      if (item.isNet) findings.warn('addedVat');
      return rulesOf(item.currency).statedPrices(item, vatClass, stored);
    },
  };
}
