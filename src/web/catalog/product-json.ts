import { availabilityOf } from '../../common/availability';
import { mediumImagePath } from '../../common/images';
import { CURRENCIES, toMajor } from '../../common/money';
import { productPath } from '../../common/paths';
import { say } from '../../common/phrases';
import { type Offer, type ProductFacts, loadProductFacts } from '../../shop/catalog';
import { type PublicSeller, loadSellersOf } from '../../shop/sellers';
import type { Visit } from '../core/visit';
import { productOptionJson } from '../options/json';
import type { ProductJson, AvailabilityJson, RuleJson } from './answers';

export function availabilityJson(visit: Visit, offer: Offer): AvailabilityJson {
  const { phrase, severity, days } = availabilityOf(offer, visit.language);
  return {
    quantity: offer.stock,
    availability_days: days,
    availability_text: say(visit.t, phrase),
    availability_severity: severity,
  };
}

export function ruleJson({ sold }: Offer): RuleJson {
  return { sold_by: sold.unit, quantity_min: sold.least, quantity_step: sold.step };
}

function visibilityOf(offer: Offer): ProductJson['visible'] {
  if (offer.isPurchasable) return 2;
  return offer.isVisible ? 1 : 0;
}

function productJson(
  visit: Visit,
  offer: Offer,
  facts: ProductFacts | undefined,
  seller: PublicSeller | undefined,
): ProductJson {
  const { amount, prior, net, breaks, isOwn, isRetailFallback } = offer.price;
  const tags = (facts?.tags ?? []).map((tag) => ({ c_type: tag.type, c_value: tag.value }));
  return {
    id: offer.id,
    parent_id: offer.parentId,
    name: offer.name,
    url: visit.href(productPath(offer)),
    type: offer.type,
    visible: visibilityOf(offer),
    price: toMajor(amount),
    priceOld: prior === null ? null : toMajor(prior),
    currencySymbol: CURRENCIES[visit.viewer.currency].symbol,
    price_is_b2c: isRetailFallback,
    price_is_own: isOwn,
    price_net: net === null ? null : toMajor(net),
    price_breaks: breaks.map((each) => ({ quantity: each.from, price: toMajor(each.amount) })),
    ...availabilityJson(visit, offer),
    inventoryStatus: availabilityOf(offer, visit.language).inventoryStatus,
    ...ruleJson(offer),
    children_count: offer.variantCount,
    options: offer.options.map(productOptionJson),
    no_withdrawal: offer.isNoWithdrawal,
    image_filename: offer.picture?.file ?? null,
    image_medium: offer.picture && mediumImagePath(offer.picture.file),
    tags,
    tags_public: offer.ribbons.map((ribbon) => ({ c_type: 'ribbon', c_value: ribbon })),
    ean: offer.ean,
    codes: facts?.codes ?? [],
    code_public: offer.code,
    has_videos: facts?.hasVideo ?? false,
    seller: seller ? { id: seller.id, slug: seller.slug, name: seller.name } : null,
  };
}

/** Products as every JSON call shows them, in a constant number of queries. */
export async function productsJson(visit: Visit, offers: Offer[]): Promise<ProductJson[]> {
  const ids = offers.map((offer) => offer.id);
  const facts = await loadProductFacts(visit.shop, ids);
  const sellers = await loadSellersOf(visit.shop, offers);
  return offers.map((offer) =>
    productJson(visit, offer, facts.get(offer.id), sellers.get(offer.sellerId)),
  );
}
