import { ProductsPage } from '../../../../views/admin/products/ProductsPage';
import { foundNameOf, readCategoryPick, typedNameOf } from '../../../common/category-search';
import { type FormState, blankForm } from '../../../common/forms';
import type { ListQuery } from '../../../common/lists';
import { type ListedProduct, countBulkProducts, listAdminProducts } from '../../../shop/catalog';
import type { Reply } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, adminPage, listQueryOf } from '../core';
import { categoryChoices } from '../fields';
import { bulkChoices } from './bulk-input';
import { cellValues } from './cell-values';

/** A category that was typed filters the list as soon as it is clear which is meant. */
async function queryOf(visit: Visit): Promise<ListQuery> {
  const query = listQueryOf(visit);
  const { options } = await categoryChoices(visit);
  const { ids, unclear } = readCategoryPick(options, query.filters, 'category', false);
  const filters = {
    ...query.filters,
    category: ids.join(),
    [typedNameOf('category')]: unclear[0]?.text ?? '',
    [foundNameOf('category')]: '',
  };
  const given = Object.entries(filters).filter(([, value]) => value !== '');
  return { ...query, filters: Object.fromEntries(given) };
}

/** After refused cells it shows the rows that were sent, even if others would match by now. */
export async function productListPage(
  visit: Visit,
  refused?: { rows: ListedProduct[]; cells: FormState },
): Promise<Reply> {
  const query = await queryOf(visit);
  const { items, total } = await listAdminProducts(visit.shop, query);
  const props = {
    query,
    list: { items: refused?.rows ?? items, total },
    cells: refused?.cells ?? blankForm(cellValues(items)),
    ...(await bulkChoices(visit)),
    waiting: await countBulkProducts(visit.shop),
  };
  return adminPage(visit, ProductsPage, props, visit.t('admin.nav.products'));
}

export const productListRoutes: Route[] = [
  get('/admin/products', ADMIN, (visit) => productListPage(visit)),
];
