import type { LinkSuggestion } from '../../../islands/search/suggestions';
import { perUnit } from '../../common/measures';
import { formatMoney, toMajor } from '../../common/money';
import { productPath } from '../../common/paths';
import { type Offer, loadVisibleOffers } from '../../shop/catalog';
import { type FoundPage, searchShop } from '../../shop/search';
import type { Visit } from '../core/visit';
import type { SuggestionsJson } from './answers';

const FIRST_PRODUCTS = { offset: 0, limit: 5 };
const MOST_LINKS = 2;

/** As the product's card words it. */
function priceTextOf({ t, viewer }: Visit, { price, sold, hasPriceRange }: Offer): string {
  const amount = formatMoney(price.net ?? price.amount, viewer.currency, viewer.language);
  const each = perUnit(amount, sold.unit);
  const shown = hasPriceRange ? t('catalog.price.from', { price: each }) : each;
  return price.net === null ? shown : t('catalog.price.net', { price: shown });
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
    products: offers.map((offer) => ({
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
