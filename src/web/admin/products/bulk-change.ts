import { BulkCorrection, BulkQuestion } from '../../../../views/admin/products/BulkQuestion';
import type { FormState } from '../../../common/forms';
import { indexBy } from '../../../common/lists';
import { ownPath } from '../../../common/paths';
import { type Refusal, invalid } from '../../../common/refusal';
import { changesPrices, countMatching, listNamedProducts } from '../../../shop/catalog';
import { type BulkResult, startBulkChange } from '../../../shop/products';
import type { Shop } from '../../../shop/shop';
import { type Reply, redirect } from '../../core/reply';
import type { Route } from '../../core/route';
import { type Visit, referringPage } from '../../core/visit';
import { adminForm, adminPage, amountText, comparable } from '../core';
import {
  type BulkInput,
  type PostedChange,
  bulkChoices,
  bulkSchema,
  postedChange,
  postedFilter,
} from './bulk-input';

async function describeBulk(
  shop: Shop,
  { change, label }: PostedChange,
  { products }: BulkResult,
): Promise<string> {
  const ids = products.map(({ id }) => id);
  const named = indexBy(await listNamedProducts(shop, 'id', ids), ({ id }) => id);
  const isOfPrices = changesPrices(change);
  const lines = products.map(({ id, from, to }) => {
    const code = named.get(id)?.code ?? '';
    return isOfPrices ? `${code}: ${amountText(from)} → ${amountText(to)}` : code;
  });
  const how = isOfPrices ? amountText(change.value) : label;
  return [how ? `${change.action}: ${how}` : change.action, ...lines].join('; ');
}

function listOfOrigin(visit: Visit): string {
  return ownPath(comparable(visit.body.back)) ?? referringPage(visit, '/admin/products');
}

function askAboutAll(
  visit: Visit,
  input: BulkInput,
  { label, fields }: PostedChange,
  total: number,
): Promise<Reply> {
  const { action, scope, q, agreed } = input;
  const name = visit.t(`admin-products.bulk.${action}`);
  const props = {
    total,
    change: label
      ? { label: name, value: label }
      : { label: visit.t('admin-products.bulk.action'), value: name },
    isRecounted: agreed !== undefined,
    fields: { ...fields, ...postedFilter(visit, input).filters, action, scope, q },
    back: listOfOrigin(visit),
  };
  return adminPage(visit, BulkQuestion, props, visit.t('admin-products.bulk.question'));
}

/** A faulty input is put right on a page of its own, which remembers the chosen products. */
async function showRefused(visit: Visit, state: FormState, refusal: Refusal): Promise<Reply> {
  const back = listOfOrigin(visit);
  if (Object.keys(state.fields).length === 0)
    return redirect(back, { phrase: refusal.phrase, tone: 'danger' });
  const props = { state, back, ...(await bulkChoices(visit)) };
  return adminPage(visit, BulkCorrection, props, visit.t('admin-products.bulk.action'));
}

export const bulkChangeRoutes: Route[] = adminForm({
  path: '/admin/products/bulk',
  schema: bulkSchema,
  async act(visit, input) {
    const { shop } = visit;
    const { scope, ids } = input;
    if (scope === 'chosen' && ids.length === 0)
      throw invalid('none_chosen', 'admin.list.noneChosen');
    const posted = await postedChange(visit, input);
    const filter = postedFilter(visit, input);
    if (scope === 'all') {
      const total = await countMatching(shop, posted.change, filter);
      if (total !== input.agreed) return { total, posted };
    }
    const made = await startBulkChange(
      shop,
      posted.change,
      scope === 'all' ? filter : ids,
      posted.label,
    );
    return { total: made.total, posted, made, detail: await describeBulk(shop, posted, made) };
  },
  log: ({ total, made, detail }) =>
    made && { action: 'admin-products.log.bulk', subject: total, detail, path: '/admin/products' },
  done(visit, { total, posted, made }, input) {
    if (!made) return askAboutAll(visit, input, posted, total);
    const kept = made.products.filter(({ from, to }) => from && from === to).length;
    const doneKey = kept > 0 ? 'admin-products.bulk.partlyDone' : 'admin-products.bulk.done';
    const key = made.isDone ? doneKey : 'admin-products.bulk.started';
    return redirect(listOfOrigin(visit), { phrase: { key, values: { total, kept } } });
  },
  refused: showRefused,
});
