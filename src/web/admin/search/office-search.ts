import { type Results, ResultsPage } from '../../../../views/admin/search/ResultsPage';
import type { ListQuery, Paged } from '../../../common/lists';
import { OFFICE_SEARCH_PATH, mayAsk } from '../../../common/office-access';
import { listAdminProducts } from '../../../shop/catalog';
import { pageCustomers } from '../../../shop/customers';
import { listHolds, listOrdersForStaff } from '../../../shop/orders';
import type { Shop } from '../../../shop/shop';
import { listStock } from '../../../shop/stock';
import { get } from '../../core/route';
import { type Visit, accountOf } from '../../core/visit';
import { ADMIN, adminPage, listQueryOf } from '../core';
import { findScreens, findSettings } from './find-places';

const FIRST_FEW = { sort: '', isDescending: false, filters: {}, offset: 0, limit: 5 };
const NOTHING = { items: [], total: 0 };

type List<Row> = (shop: Shop, query: ListQuery) => Promise<Paged<Row>>;

async function findResults(visit: Visit, search: string): Promise<Results> {
  /** What the list's own search finds, for one who may open that list. */
  async function findIn<Row>(path: string, list: List<Row>): Promise<Paged<Row>> {
    const isOpen = search !== '' && mayAsk(accountOf(visit).rights, 'GET', path);
    return isOpen ? list(visit.shop, { ...FIRST_FEW, search }) : NOTHING;
  }

  const orders = await findIn('/admin/orders', listOrdersForStaff);
  const holds = await listHolds(
    visit.shop,
    orders.items.map((order) => order.id),
  );
  const products = await findIn('/admin/products', listAdminProducts);
  return {
    search,
    screens: findScreens(visit, search),
    settings: findSettings(visit, search),
    orders,
    heldIds: holds.map((hold) => hold.order_id),
    customers: await findIn('/admin/customers', pageCustomers),
    products,
    // A packer may open a product's stock, but not the product.
    stock: products.total > 0 ? NOTHING : await findIn('/admin/stock', listStock),
  };
}

export const officeSearchRoute = get(OFFICE_SEARCH_PATH, ADMIN, async (visit) => {
  const results = await findResults(visit, listQueryOf(visit).search);
  return adminPage(visit, ResultsPage, results, visit.t('admin.search.title'));
});
