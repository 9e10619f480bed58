import { OldOrderList, OldOrderPage } from '../../../../views/admin/old-orders/OldOrderPages';
import { OLD_ORDER_PATHS } from '../../../common/old-orders';
import { withQuery } from '../../../common/paths';
import { addQuantities } from '../../../common/quantities';
import { findCredentials } from '../../../shop/customers';
import {
  type OldOrder,
  findOldProducts,
  loadOldOrder,
  pageOldOrders,
} from '../../../shop/old-orders';
import { type Route, get } from '../../core/route';
import { idParam } from '../../core/visit';
import { ADMIN, adminPage, listQueryOf } from '../core';

const PATH = OLD_ORDER_PATHS.office;

function againPathOf(order: OldOrder, products: Map<string, number>): string | undefined {
  const quantities: Record<string, number> = {};
  for (const { kind, code, quantity } of order.lines) {
    const field = `quantity_${products.get(code)}`;
    if (kind === 'goods' && quantity > 0 && products.has(code))
      quantities[field] = addQuantities(quantities[field] ?? 0, quantity);
  }
  if (Object.keys(quantities).length === 0) return undefined;
  return withQuery('/admin/orders/new', { ...quantities, email: order.email || undefined });
}

export const adminOldOrderRoutes: Route[] = [
  get(PATH, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await pageOldOrders(visit.shop, query);
    return adminPage(visit, OldOrderList, { query, list }, visit.t('admin-old-orders.title'));
  }),
  get(`${PATH}/:id`, ADMIN, async (visit) => {
    const order = await loadOldOrder(visit.shop, idParam(visit));
    const products = await findOldProducts(visit.shop, order);
    const account = await findCredentials(visit.shop, { email: order.email });
    const props = {
      order,
      products,
      accountId: account?.activated_at ? account.id : undefined,
      againPath: againPathOf(order, products),
    };
    const title = visit.t('admin-old-orders.order', { number: order.code });
    return adminPage(visit, OldOrderPage, props, title);
  }),
];
