import type { Frame } from '../../../views/layout/frame';
import type { PageDefaults } from '../../common/page-defaults';
import { loadCategoryTree } from '../../shop/catalog';
import type { Visit } from '../core/visit';

export async function loadFrame(visit: Visit, defaults: PageDefaults): Promise<Frame> {
  const { settings } = visit.shop;
  const tree = await loadCategoryTree(visit.shop, visit.language);
  return {
    name: settings['shop.name'],
    tagline: settings['shop.tagline'],
    logo: settings['shop.logo'],
    email: settings['shop.email'],
    phone: settings['shop.phone'],
    path: visit.path,
    query: typeof visit.query.q === 'string' ? visit.query.q : '',
    categories: tree.roots.filter((category) => category.isInMenu),
    account: visit.account,
    cart: defaults.cart,
  };
}
