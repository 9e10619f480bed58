import { DAY, type Instant, dayOf } from '../../common/dates';
import type { Currency, Minor } from '../../common/money';
import { type PriceTier, WHOLESALE_LIST, breaksAmong } from '../../common/price-tiers';
import type { VatClass } from '../../common/vat';
import { hasCome } from '../../platform/page-clock';
import { chargedVatRate, fromEuros, scalePrice, taxOf, vatWithin } from '../pricing';
import type { Shop } from '../shop';
import type { ListedViewer } from './price-lists';
import { keepCheaper, withSharedBreaks } from './quantity-breaks';
import { WHOLE } from './sales';
import type { Price, ProductType } from './types';

/** What shoppers pay. It is derived, and stored because its history and its reductions must be. */
export interface PriceRow {
  product_id: number;
  currency: Currency;
  tier: PriceTier;
  amount: Minor;
  /** The product's own or its parent's, before any sale. */
  regular_amount: Minor;
  sale_id: number | null;
  prior_amount: Minor | null;
  changed_at: Instant;
}

export interface PriceChange {
  currency: Currency;
  tier: PriceTier;
  /** Null removes the price. */
  amount: Minor | null;
}

export interface PricedMember {
  id: number;
  type?: ProductType;
  is_gift_card?: boolean;
  vat_class: VatClass;
}

/** With `discount`, the tier's regular price less so many hundredths of a percent. */
function priceInTier(
  shop: Shop,
  { currency, tier: buyerTier }: ListedViewer,
  rows: PriceRow[],
  tier: PriceTier,
  discount?: number,
): Price | undefined {
  const ofTier = rows.filter((row) => row.tier === tier);
  const inEuros = ofTier.find((row) => row.currency === 'EUR');
  if (!inEuros) return undefined;

  const row = ofTier.find((each) => each.currency === currency) ?? inEuros;
  const convert = (amount: Minor): Minor =>
    row.currency === currency ? amount : fromEuros(shop.settings, amount, currency);
  const announcedUntil = row.changed_at + shop.settings['prices.reduction_days'] * DAY;
  const amount = convert(row.amount);
  const prior =
    row.prior_amount && !hasCome(shop.clock, announcedUntil) ? convert(row.prior_amount) : 0;
  const price = {
    amount,
    euros: inEuros.amount,
    net: null,
    prior: prior > amount ? prior : null,
    priorNet: null,
    isRetailFallback: buyerTier === 'wholesale',
    isOwn: false,
    isWholesale: false,
    breaks: [],
  };
  if (discount === undefined) return price;
  // Rounding to whole crowns must not take a small discount above the regular price.
  const reduce = (amount: Minor, currency: Currency): Minor =>
    Math.min(amount, scalePrice({ amount, currency }, WHOLE - discount, WHOLE));
  return {
    ...price,
    amount: reduce(convert(row.regular_amount), currency),
    euros: reduce(inEuros.regular_amount, 'EUR'),
    prior: null,
  };
}

/** A percentage leaves out what is not shipped: a coupon bought below its worth would be free money. */
function priceInList(
  shop: Shop,
  viewer: ListedViewer,
  member: PricedMember,
  rows: PriceRow[],
): Price | undefined {
  const { list } = viewer;
  if (!list) return undefined;
  const isDiscounted = list.discount > 0 && member.type !== 'attachment';
  const price =
    priceInTier(shop, viewer, rows, list.key) ??
    (isDiscounted ? priceInTier(shop, viewer, rows, 'retail', list.discount) : undefined);
  const isWholesale = list.key === WHOLESALE_LIST;
  return price && { ...price, isRetailFallback: false, isOwn: true, isWholesale };
}

function withBreaks(shop: Shop, { currency }: ListedViewer, price: Price, rows: PriceRow[]): Price {
  if (rows.length === 1) return price;
  const breaks = breaksAmong(rows).map(({ from, amount: euros }) => {
    return { from, amount: fromEuros(shop.settings, euros, currency), euros, net: null };
  });
  return { ...price, breaks: keepCheaper(price, breaks) };
}

/** Takes the VAT out of an amount. Undefined for a viewer who is shown prices with VAT. */
export function netDisplayFor(
  { settings, clock }: Shop,
  viewer: ListedViewer,
  vatClass: VatClass,
): ((amount: Minor) => Minor) | undefined {
  if (!viewer.list?.shows_net || !settings['vat.payer']) return undefined;
  const tax = taxOf(settings, { deliveryCountry: viewer.country, day: dayOf(clock.now()) });
  const rate = chargedVatRate(settings, tax, vatClass);
  return (amount) => amount - vatWithin(amount, rate);
}

function withNet(shop: Shop, viewer: ListedViewer, price: Price, vatClass: VatClass): Price {
  const netOf = netDisplayFor(shop, viewer, vatClass);
  if (!netOf) return price;
  return {
    ...price,
    net: netOf(price.amount),
    priorNet: price.prior && netOf(price.prior),
    breaks: price.breaks.map((each) => ({ ...each, net: netOf(each.amount) })),
  };
}

/** The price that this viewer pays: that of their price list, or a sale's if it is lower. */
export function choosePrice(
  shop: Shop,
  viewer: ListedViewer,
  member: PricedMember,
  rows: PriceRow[],
): Price | undefined {
  const retail = priceInTier(shop, viewer, rows, 'retail');
  if (!retail) return undefined;
  // A card is money, which costs everyone the same.
  if (member.is_gift_card && member.type === 'attachment')
    return { ...retail, isRetailFallback: false };
  const listed = priceInList(shop, viewer, member, rows) ?? retail;
  const isOnSale = rows.some((row) => row.sale_id !== null);
  const price = isOnSale && retail.amount < listed.amount ? retail : listed;
  return withNet(shop, viewer, withBreaks(shop, viewer, price, rows), member.vat_class);
}

/**
 * Those of a family's members that have a price for this viewer. The family is sold from the
 * lowest. A product without variants is its own only member.
 */
export function priceFamily<Member extends PricedMember>(
  shop: Shop,
  viewer: ListedViewer,
  members: Member[],
  rows: Map<number, PriceRow[]>,
): { priced: { member: Member; price: Price }[]; lowest?: Price } {
  const priced = [];
  let lowest: Price | undefined;
  for (const member of members) {
    const price = choosePrice(shop, viewer, member, rows.get(member.id) ?? []);
    if (!price) continue;
    priced.push({ member, price });
    if (!lowest || price.amount < lowest.amount) lowest = price;
  }
  const prices = priced.map(({ price }) => price);
  return { priced, lowest: lowest && withSharedBreaks(lowest, prices) };
}
