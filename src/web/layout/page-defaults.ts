import { CURRENCIES, toMajor } from '../../common/money';
import type { PageDefaults } from '../../common/page-defaults';
import { PATHS } from '../../common/paths';
import { summarizeCart } from '../../shop/cart';
import { listOfferedGifts } from '../../shop/promotions';
import { motivationJson } from '../cart/cart-json';
import { shopperOf } from '../cart/shopper';
import type { Visit } from '../core/visit';

export async function loadPageDefaults(visit: Visit): Promise<PageDefaults> {
  const { account, viewer, href } = visit;
  const cart = await summarizeCart(visit.shop, shopperOf(visit));
  const gifts = await listOfferedGifts(visit.shop, viewer);
  return {
    currency: CURRENCIES[viewer.currency],
    isLogged: account !== undefined || visit.isForCustomers === true,
    loggedUsername: account?.email ?? null,
    loggedFirstname: account?.firstName ?? null,
    loggedRoles: account?.roles ?? [],
    cart: {
      quantity: cart.quantity,
      total: toMajor(cart.total),
      url_index: href(PATHS.cart),
      url_update: href('/api/cart/update'),
    },
    shipping: { country: viewer.country, url_select: href('/api/cart/shipping') },
    gift: { url_index: href('/api/cart/gift') },
    motivations: gifts.map(motivationJson),
  };
}
