import { z } from 'zod';
import { SalePage, SalesPage } from '../../../../views/admin/products/SalePages';
import { DAY, toWallClock } from '../../../common/dates';
import { amount, id, listOf, requiredText, wallClock } from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { deleteSale, findSale, listSales, saveSale } from '../../../shop/catalog';
import { runFirstSales } from '../../../shop/products';
import type { Shop } from '../../../shop/shop';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import {
  ADMIN,
  SAVED,
  adminForm,
  adminPage,
  amountText,
  deleteRoutes,
  describeChanges,
  editedId,
  listQueryOf,
} from '../core';
import {
  categoryChoices,
  postedCategories,
  productCodes,
  readProductIds,
  writeProductCodes,
} from '../fields';

const SALES = '/admin/sales';

const moment = wallClock();

const schema = z.object({
  name: requiredText(),
  kind: z.enum(['percent', 'price'], 'fields.choice'),
  value: amount(),
  starts_at: moment,
  ends_at: moment,
  products: productCodes(),
  category_ids: listOf(id(), 1000),
});

async function valuesOf(shop: Shop, id: number): Promise<FormValues> {
  const { name, kind, category_ids, ...sale } = await findSale(shop, id);
  return {
    name,
    kind,
    value: amountText(sale.value),
    starts_at: toWallClock(sale.starts_at),
    ends_at: toWallClock(sale.ends_at),
    products: await writeProductCodes(shop, sale.product_ids),
    category_ids,
  };
}

async function salePage(visit: Visit, refused?: FormState): Promise<Reply> {
  const id = editedId(visit);
  const now = visit.shop.clock.now();
  const values =
    id === undefined
      ? { starts_at: toWallClock(now), ends_at: toWallClock(now + 7 * DAY) }
      : await valuesOf(visit.shop, id);
  const title =
    id === undefined ? visit.t('admin-products.sale.new') : String((values as FormValues).name);
  const props = {
    title,
    id,
    state: refused ?? blankForm(values),
    categories: await categoryChoices(visit),
  };
  return adminPage(visit, SalePage, props, title);
}

export const saleRoutes: Route[] = [
  get(SALES, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const props = { query, list: await listSales(visit.shop, query), now: visit.shop.clock.now() };
    return adminPage(visit, SalesPage, props, visit.t('admin.nav.sales'));
  }),
  get(`${SALES}/:id`, ADMIN, (visit) => salePage(visit)),
  ...adminForm({
    path: `${SALES}/:id`,
    schema,
    async act(visit, { products, ...sale }) {
      const { shop } = visit;
      const id = editedId(visit);
      const before = id === undefined ? {} : await valuesOf(shop, id);
      const product_ids = await readProductIds(shop, 'products', products);
      const category_ids = await postedCategories(visit, 'category_ids');
      const savedId = await saveSale(shop, id, { ...sale, category_ids, product_ids });
      await runFirstSales(shop);
      return { id: savedId, detail: describeChanges(before, await valuesOf(shop, savedId)) };
    },
    log: ({ id, detail }, { name }) => ({
      action: 'admin-products.log.saleSaved',
      subject: name,
      detail,
      path: `${SALES}/${id}`,
    }),
    done: (visit) => redirect(visit.href(SALES), SAVED),
    refused: salePage,
  }),
  ...deleteRoutes(SALES, 'admin-products.log.saleDeleted', async ({ shop }, id) => {
    const { name } = await deleteSale(shop, id);
    await runFirstSales(shop);
    return name;
  }),
];
