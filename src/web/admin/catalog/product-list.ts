import { z } from 'zod';
import { ProductsPage } from '../../../../views/admin/catalog/ProductsPage';
import { decimal, id, listOf, optional, optionalText } from '../../../common/fields';
import { indexBy } from '../../../common/lists';
import { toMinor } from '../../../common/money';
import { invalid } from '../../../common/refusal';
import {
  BULK_ACTIONS,
  type BulkChange,
  changesPrices,
  countBulkProducts,
  listAdminProducts,
  listNamedProducts,
} from '../../../shop/catalog';
import { type BulkResult, startBulkChange } from '../../../shop/flows/bulk-change';
import type { Shop } from '../../../shop/shop';
import { redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { referringPage } from '../../core/visit';
import { ADMIN, adminForm, adminPage, amountText, listQueryOf } from '../core';
import { categoryOptions } from './category-options';

const bulkSchema = z.object({
  action: z.enum(BULK_ACTIONS, 'fields.choice'),
  value: optional(decimal(-100_000, 100_000)),
  scope: z.enum(['chosen', 'all'], 'fields.choice'),
  ids: listOf(id()),
  q: optionalText(),
  type: optionalText(),
  state: optionalText(),
  category: optionalText(),
});

function changeOf({ action, value = 0 }: z.infer<typeof bulkSchema>): BulkChange {
  if (!changesPrices({ action })) return { action, value: 0 };
  const isAbsurd = action === 'percent' && (value <= -100 || value > 1000);
  if (toMinor(value) === 0 || isAbsurd) throw invalid('bad_value', 'admin-catalog.bulk.badValue');
  return { action, value: toMinor(value) };
}

async function describeBulk(
  shop: Shop,
  change: BulkChange,
  { products }: BulkResult,
): Promise<string> {
  const named = indexBy(
    await listNamedProducts(
      shop,
      'id',
      products.map(({ id }) => id),
    ),
    ({ id }) => id,
  );
  const isOfPrices = changesPrices(change);
  const lines = products.map(({ id, from, to }) => {
    const code = named.get(id)?.code ?? '';
    return isOfPrices ? `${code}: ${amountText(from)} → ${amountText(to)}` : code;
  });
  return [
    isOfPrices ? `${change.action}: ${amountText(change.value)}` : change.action,
    ...lines,
  ].join('; ');
}

export const productListRoutes: Route[] = [
  get('/admin/products', ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const props = {
      query,
      list: await listAdminProducts(visit.shop, query),
      categories: await categoryOptions(visit),
      waiting: await countBulkProducts(visit.shop),
    };
    return adminPage(visit, ProductsPage, props, visit.t('admin.nav.products'));
  }),
  ...adminForm({
    path: '/admin/products/bulk',
    schema: bulkSchema,
    async act({ shop }, input) {
      const { scope, ids, q, type, state, category } = input;
      if (scope === 'chosen' && ids.length === 0)
        throw invalid('none_chosen', 'admin.list.noneChosen');
      const change = changeOf(input);
      const choice = scope === 'all' ? { search: q, filters: { type, state, category } } : ids;
      const result = await startBulkChange(shop, change, choice);
      return { ...result, detail: await describeBulk(shop, change, result) };
    },
    log: ({ total, detail }) => ({
      action: 'admin-catalog.log.bulk',
      subject: total,
      detail,
      path: '/admin/products',
    }),
    done(visit, { total, isDone, products }) {
      const kept = products.filter(({ from, to }) => from && from === to).length;
      const doneKey = kept > 0 ? 'admin-catalog.bulk.partlyDone' : 'admin-catalog.bulk.done';
      const key = isDone ? doneKey : 'admin-catalog.bulk.started';
      return redirect(referringPage(visit, '/admin/products'), {
        phrase: { key, values: { total, kept } },
      });
    },
  }),
];
