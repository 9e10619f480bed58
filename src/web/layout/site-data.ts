import { imagePath } from '../../common/images';
import { PATHS } from '../../common/paths';
import type { Visit } from '../core/visit';

/** JSON-LD about the shop as a whole, which search engines read from the home page. */
export function siteData({ shop: { settings, env }, language, href }: Visit): object[] {
  const name = settings['shop.name'];
  const logo = settings['shop.logo'];
  const address = {
    '@type': 'PostalAddress',
    streetAddress: settings['company.street'],
    postalCode: settings['company.zip'],
    addressLocality: settings['company.town'],
  };
  const website = {
    '@type': 'WebSite',
    name,
    url: env.baseUrl + href('/'),
    inLanguage: language,
    potentialAction: {
      '@type': 'SearchAction',
      target: `${env.baseUrl}${href(PATHS.search)}?q={query}`,
      'query-input': 'required name=query',
    },
  };
  const organization = {
    '@type': 'Organization',
    name,
    url: `${env.baseUrl}/`,
    email: settings['shop.email'],
    telephone: settings['shop.phone'] || undefined,
    logo: logo ? env.baseUrl + imagePath(logo.file, 480) : undefined,
    legalName: settings['company.name'] || undefined,
    vatID: settings['company.vat_number'] || undefined,
    address: address.addressLocality ? address : undefined,
  };
  return [website, organization];
}
