import type { LinkSuggestion } from '../../../islands/search/suggestions';
import { withLeastSurcharge } from '../../common/least-price';
import { perUnit } from '../../common/measures';
import { formatMoney, toMajor } from '../../common/money';
import { productPath } from '../../common/paths';
import { shownPrice } from '../../common/shown-price';
import { type Offer, loadVisibleOffers } from '../../shop/catalog';
import { type FoundPage, searchShop } from '../../shop/search';
import type { Visit } from '../core/visit';
import type { SuggestionsJson } from './answers';

const FIRST_PRODUCTS = { offset: 0, limit: 5 };
const MOST_LINKS = 2;

/** As the product's card words it. */
function priceTextOf({ t, viewer }: Visit, { price, sold, hasPriceRange }: Offer): string {
  const text = shownPrice(t, price, (amount) =>
    perUnit(formatMoney(amount, viewer.currency, viewer.language), sold.unit),
  );
  return hasPriceRange ? t('catalog.price.from', { price: text }) : text;
}

export async function suggest(visit: Visit, query: string): Promise<SuggestionsJson> {
  const { shop, language, viewer } = visit;
  const { products, categories, guides } = await searchShop(shop, language, query, FIRST_PRODUCTS);
  const offers = await loadVisibleOffers(shop, viewer, products.items);
  const toLink = ({ id, name, path }: FoundPage): LinkSuggestion => ({
    id,
    name,
    url: visit.href(path),
  });
  return {
    products: offers.map(withLeastSurcharge).map((offer) => ({
      ...toLink({ ...offer, path: productPath(offer) }),
      picture: offer.picture,
      price: toMajor(offer.price.amount),
      hasPriceRange: offer.hasPriceRange,
      priceText: priceTextOf(visit, offer),
    })),
    categories: categories.slice(0, MOST_LINKS).map(toLink),
    guides: guides.slice(0, MOST_LINKS).map(toLink),
    total: products.total,
  };
}
