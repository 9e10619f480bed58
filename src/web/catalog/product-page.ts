import { createElement } from 'react';
import { viewItem } from '../../../views/analytics/events';
import { LanguageChoicePage } from '../../../views/catalog/LanguageChoicePage';
import { ProductFragment, ProductPage } from '../../../views/catalog/ProductPage';
import { parseId } from '../../common/fields';
import { COUNTRY_CODES, type Country, type Language, localPath } from '../../common/markets';
import { ownPath, productPath } from '../../common/paths';
import { VARIANT_FIELDS } from '../../common/variants';
import { usualTitle } from '../../common/search-engines';
import { PLAYER_ORIGIN } from '../../common/video';
import { type ProductDetail, type VariantQuery, loadProductDetail } from '../../shop/catalog';
import { loadReviewPage } from '../../shop/reviews';
import { loadSellersOf } from '../../shop/sellers';
import { openCountries } from '../../shop/settings';
import type { Crumb } from '../../ui/Breadcrumb';
import { fragment, wantsFragment } from '../core/render';
import { type Reply, movedTo, redirect } from '../core/reply';
import { type Visit, idParam } from '../core/visit';
import { page } from '../layout/page';
import { productMeta } from './product-meta';

const LONGEST_SEARCH = 200;
const MARKET_LANGUAGES: Record<Country, Language> = { sk: 'sk', cz: 'cs' };

function crumbsOf({ offer, trail, family }: ProductDetail): Crumb[] {
  const products = family && offer.parentId ? [family.parent, offer] : [offer];
  return [
    ...trail.map(({ name, path }) => ({ name, path })),
    ...products.map((product) => ({ name: product.name, path: productPath(product) })),
  ];
}

function addressInMarket({ offer, slugs }: ProductDetail, country: Country): string {
  const language = MARKET_LANGUAGES[country];
  const slug = slugs[language] ?? slugs.sk ?? offer.slug;
  return localPath(language, productPath({ id: offer.id, slug }));
}

function askForLanguage(visit: Visit, product: ProductDetail, suggested: Country): Promise<Reply> {
  const choices = COUNTRY_CODES.map((country) => ({
    country,
    language: MARKET_LANGUAGES[country],
    address: addressInMarket(product, country),
  }));
  const back = ownPath(visit.query.r) ?? addressInMarket(product, suggested);
  return page(
    visit,
    LanguageChoicePage,
    { offer: product.offer, choices, suggested, back },
    { title: visit.t('catalog.product.language.title'), noIndex: true },
  );
}

async function renderProduct(visit: Visit, product: ProductDetail): Promise<Reply> {
  const opinions = await loadReviewPage(visit.shop, { productId: product.offer.id });
  const seller = (await loadSellersOf(visit.shop, [product.offer])).get(product.offer.sellerId);
  const props = {
    product,
    seller,
    crumbs: crumbsOf(product),
    email: visit.account?.email,
    ...opinions,
  };
  if (product.family && wantsFragment(visit)) {
    const title =
      product.seo.title || usualTitle(product.offer.name, visit.shop.settings['shop.name']);
    return fragment(
      visit,
      createElement(ProductFragment, { ...props, address: visit.href(visit.url), title }),
    );
  }
  const sources = product.video ? { 'frame-src': [PLAYER_ORIGIN] } : undefined;
  const event = viewItem(visit.viewer.currency, product.offer);
  return page(visit, ProductPage, props, { ...productMeta(visit, props), sources, event });
}

function variantQueryOf({ query }: Visit): VariantQuery {
  const textOf = (name: string): string => (typeof query[name] === 'string' ? query[name] : '');
  return {
    choice: textOf(VARIANT_FIELDS.choice),
    search: textOf(VARIANT_FIELDS.search).trim().slice(0, LONGEST_SEARCH),
    page: parseId(textOf(VARIANT_FIELDS.page)),
  };
}

export async function showProduct(visit: Visit): Promise<Reply> {
  const product = await loadProductDetail(
    visit.shop,
    visit.viewer,
    idParam(visit),
    variantQueryOf(visit),
  );
  if (product.family?.chosen) return redirect(visit.href(productPath(product.family.chosen)));
  const { slug } = visit.params;
  const country = COUNTRY_CODES.find((code) => code === slug);
  const hasChoice = country && openCountries(visit.shop.settings).length > 1;
  if (hasChoice && visit.query.r !== undefined) return askForLanguage(visit, product, country);

  const path = productPath(product.offer);
  // This comes first, so that a product that is really named "SK" does not redirect to itself.
  if (visit.path === path) return renderProduct(visit, product);
  const query = visit.url.slice(visit.path.length);
  if (country) return redirect(addressInMarket(product, country) + query);
  return movedTo(visit.href(path) + query);
}
