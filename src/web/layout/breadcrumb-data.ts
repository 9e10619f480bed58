import type { Crumb } from '../../ui/Breadcrumb';
import type { Visit } from '../core/visit';

/** The JSON-LD twin of the breadcrumb. */
export function breadcrumbData(visit: Visit, trail: Crumb[]): object {
  const crumbs = [{ name: visit.t('ui.home'), path: '/' }, ...trail];
  return {
    '@type': 'BreadcrumbList',
    itemListElement: crumbs.map((crumb, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: crumb.name,
      item: visit.shop.env.baseUrl + visit.href(crumb.path),
    })),
  };
}
