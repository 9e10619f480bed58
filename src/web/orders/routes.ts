import { z } from 'zod';
import { FinderPage } from '../../../views/orders/FinderPage';
import { requiredText } from '../../common/fields';
import type { FormState } from '../../common/forms';
import { PATHS, trackerPath } from '../../common/paths';
import { found } from '../../common/refusal';
import { findOrderByPhone, orderByReference } from '../../shop/orders';
import { noteBuyersChoice } from '../../shop/documents';
import { form } from '../core/form';
import { type Reply, json, redirect } from '../core/reply';
import { type CallReply, CACHED, PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import { purchasesJson } from './purchase-json';
import { trackerRoutes } from './tracker';

function finderPage(visit: Visit, state?: FormState): Promise<Reply> {
  const meta = {
    title: visit.t('orders.finder.title'),
    description: visit.t('orders.finder.intro'),
    path: PATHS.tracker,
  };
  return page(visit, FinderPage, { state }, meta);
}

const finderForm = form({
  access: 'public',
  limit: { times: 30, seconds: 60 },
  runs: 'every-time',
  schema: z.object({ documentNumber: requiredText(30), phone: requiredText(40) }),
  act: (visit, { documentNumber, phone }) => findOrderByPhone(visit.shop, documentNumber, phone),
  page: {
    path: PATHS.tracker,
    done: (visit, order) => redirect(visit.href(trackerPath(order.reference))),
    refused: finderPage,
  },
  call: { path: '/api/tracker/find', done: (_visit, order) => json({ order: order.reference }) },
});

async function answerPurchase(visit: Visit): Promise<CallReply<'GET /api/purchase/:hash'>> {
  const order = await orderByReference(visit.shop, visit.params.hash);
  const [purchase] = await purchasesJson(visit, [order]);
  return json(found(purchase));
}

const logForm = form({
  access: 'public',
  limit: { times: 30, seconds: 60 },
  schema: z.object({ type: requiredText(30), text: requiredText(200) }),
  async act({ shop, params }, note) {
    await noteBuyersChoice(shop, await orderByReference(shop, params.hash), note);
  },
  call: { path: '/api/purchase/:hash/log' },
});

export const ordersRoutes: Route[] = [
  get(PATHS.tracker, CACHED, (visit) => finderPage(visit)),
  ...finderForm,
  ...trackerRoutes,
  get('/api/purchase/:hash', PUBLIC, answerPurchase),
  ...logForm,
];
