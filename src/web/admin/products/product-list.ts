import { z } from 'zod';
import { BulkQuestion } from '../../../../views/admin/products/BulkQuestion';
import { ProductsPage } from '../../../../views/admin/products/ProductsPage';
import { decimal, id, listOf, optional, optionalText } from '../../../common/fields';
import { indexBy } from '../../../common/lists';
import { toMinor } from '../../../common/money';
import { ownPath } from '../../../common/paths';
import { invalid } from '../../../common/refusal';
import {
  BULK_ACTIONS,
  type BulkChange,
  changesPrices,
  countBulkProducts,
  countMatching,
  listAdminProducts,
  listNamedProducts,
} from '../../../shop/catalog';
import { type BulkResult, startBulkChange } from '../../../shop/products';
import type { Shop } from '../../../shop/shop';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, referringPage } from '../../core/visit';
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
  /** How many products staff were told that `all` is. */
  agreed: optional(id()),
  back: optionalText(2000),
});

type BulkInput = z.infer<typeof bulkSchema>;

function changeOf({ action, value = 0 }: BulkInput): BulkChange {
  if (!changesPrices({ action })) return { action, value: 0 };
  const isAbsurd = action === 'percent' && (value <= -100 || value > 1000);
  if (toMinor(value) === 0 || isAbsurd) throw invalid('bad_value', 'admin-products.bulk.badValue');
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

function listOfOrigin(visit: Visit, { back }: BulkInput): string {
  return ownPath(back) ?? referringPage(visit, '/admin/products');
}

function askAboutAll(visit: Visit, input: BulkInput, total: number): Promise<Reply> {
  const { action, value = 0, scope, q, type, state, category, agreed } = input;
  const amount = new Intl.NumberFormat(visit.language, { signDisplay: 'always' }).format(value);
  const name = visit.t(`admin-products.bulk.${action}`);
  const props = {
    total,
    change: changesPrices(input)
      ? { label: name, value: amount }
      : { label: visit.t('admin-products.bulk.action'), value: name },
    isRecounted: agreed !== undefined,
    fields: { action, value, scope, q, type, state, category },
    back: listOfOrigin(visit, input),
  };
  return adminPage(visit, BulkQuestion, props, visit.t('admin-products.bulk.question'));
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
      const filter = { search: q, filters: { type, state, category } };
      if (scope === 'all') {
        const total = await countMatching(shop, change, filter);
        if (total !== input.agreed) return { total };
      }
      const made = await startBulkChange(shop, change, scope === 'all' ? filter : ids);
      return { total: made.total, made, detail: await describeBulk(shop, change, made) };
    },
    log: ({ total, made, detail }) =>
      made && {
        action: 'admin-products.log.bulk',
        subject: total,
        detail,
        path: '/admin/products',
      },
    done(visit, { total, made }, input) {
      if (!made) return askAboutAll(visit, input, total);
      const kept = made.products.filter(({ from, to }) => from && from === to).length;
      const doneKey = kept > 0 ? 'admin-products.bulk.partlyDone' : 'admin-products.bulk.done';
      const key = made.isDone ? doneKey : 'admin-products.bulk.started';
      return redirect(listOfOrigin(visit, input), { phrase: { key, values: { total, kept } } });
    },
  }),
];
