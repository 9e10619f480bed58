import { z } from 'zod';
import { DealForm, DealList } from '../../../../views/admin/promotions/Deals';
import { dayOf } from '../../../common/dates';
import { checkbox, day, id, listOf, optional, requiredText } from '../../../common/fields';
import { dealState, deleteDeal, loadDeal, pageDeals, saveDeal } from '../../../shop/catalog';
import { recordRoutes } from '../core';
import {
  categoryChoices,
  postedCategories,
  productCodes,
  readProductIds,
  writeProductCodes,
} from '../fields';

const DEAL = z.object({
  name: requiredText(100),
  starts_on: optional(day()),
  ends_on: optional(day()),
  category_ids: listOf(id(), 1000),
  products: productCodes(),
  active: checkbox(),
});

export const dealRoutes = recordRoutes({
  texts: 'admin-promotions.deals',
  namedBy: 'name',
  path: '/admin/three-for-two',
  listView: DealList,
  formView: DealForm,
  schema: DEAL,
  async list({ shop }, query) {
    const { items, total } = await pageDeals(shop, query);
    const today = dayOf(shop.clock.now());
    return { items: items.map((deal) => ({ ...deal, state: dealState(deal, today) })), total };
  },
  blank: () => ({ active: true }),
  async read(shop, dealId) {
    const deal = await loadDeal(shop, dealId);
    return { ...deal, products: await writeProductCodes(shop, deal.product_ids) };
  },
  extras: async (visit) => ({ categories: await categoryChoices(visit) }),
  async save(visit, { products, ...input }, dealId) {
    const { shop } = visit;
    const category_ids = await postedCategories(visit, 'category_ids');
    const product_ids = await readProductIds(shop, 'products', products);
    return saveDeal(shop, { ...input, category_ids, product_ids, id: dealId });
  },
  remove: deleteDeal,
});
