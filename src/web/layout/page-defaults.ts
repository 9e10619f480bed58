import { CURRENCIES } from '../../common/money';
import type { PageDefaults } from '../../common/page-defaults';
import { PATHS } from '../../common/paths';
import type { Visit } from '../core/visit';

export async function loadPageDefaults(visit: Visit): Promise<PageDefaults> {
  const { account, viewer, href } = visit;
  return {
    currency: CURRENCIES[viewer.currency],
    isLogged: account !== undefined,
    loggedUsername: account?.email ?? null,
    loggedFirstname: account?.firstName ?? null,
    loggedRoles: account?.roles ?? [],
    cart: {
      quantity: 0,
      total: 0,
      url_index: href(PATHS.cart),
      url_update: href('/api/cart/update'),
    },
    shipping: { country: viewer.country, url_select: href('/api/cart/shipping') },
    gift: { url_index: href('/api/cart/gift') },
    motivations: [],
  };
}
