import { z } from 'zod';
import { FinderPage } from '../../../views/orders/FinderPage';
import { TrackerPage } from '../../../views/orders/TrackerPage';
import { HOUR } from '../../common/dates';
import { requiredText } from '../../common/fields';
import type { FormState } from '../../common/forms';
import { PATHS, trackerPath } from '../../common/paths';
import { findOrderByPhone, loadLineProducts, orderByReference } from '../../shop/orders';
import { transferOf } from '../../shop/flows/documents';
import { form } from '../core/form';
import { type Reply, json, redirect } from '../core/reply';
import { CACHED, PUBLIC, type Route, get } from '../core/route';
import type { Visit } from '../core/visit';
import { page } from '../layout/page';
import { purchaseJson } from './purchase-json';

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
  schema: z.object({ documentNumber: requiredText(30), phone: requiredText(40) }),
  act: (visit, { documentNumber, phone }) => findOrderByPhone(visit.shop, documentNumber, phone),
  page: {
    path: PATHS.tracker,
    done: (visit, order) => redirect(visit.href(trackerPath(order.reference))),
    refused: finderPage,
  },
  call: { path: '/api/tracker/find', done: (_visit, order) => json({ order: order.reference }) },
});

async function trackerPage(visit: Visit): Promise<Reply> {
  const { shop } = visit;
  const order = await orderByReference(shop, visit.params.reference);
  const props = {
    order,
    products: await loadLineProducts(shop, visit.viewer, order.lines),
    transfer: transferOf(shop, order),
    isNew: order.state === 'placed' && shop.clock.now() - order.created_at < HOUR,
  };
  return page(visit, TrackerPage, props, {
    title: visit.t('orders.title', { number: order.number }),
    noIndex: true,
  });
}

export const ordersRoutes: Route[] = [
  get(PATHS.tracker, CACHED, (visit) => finderPage(visit)),
  ...finderForm,
  get(`${PATHS.tracker}/:reference`, PUBLIC, trackerPage),
  get('/api/purchase/:hash', PUBLIC, async (visit) => {
    const order = await orderByReference(visit.shop, visit.params.hash);
    const products = await loadLineProducts(visit.shop, visit.viewer, order.lines);
    return json(purchaseJson(visit, order, { products, invoiceNumbers: [] }));
  }),
];
