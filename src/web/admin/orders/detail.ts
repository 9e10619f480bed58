import { OrderPage } from '../../../../views/admin/orders/OrderPage';
import type { StandingOrder } from '../../../../views/admin/orders/parts';
import type { FormState } from '../../../common/forms';
import { forbidden, found } from '../../../common/refusal';
import { randomToken } from '../../../platform/tokens';
import {
  type Order,
  type OrderRow,
  findOrder,
  hasClosedPoint,
  listRefundedLines,
  listTimeline,
} from '../../../shop/orders';
import {
  hasWaitingDocuments,
  listEInvoiceStates,
  listInvoices,
  withInvoicedVat,
} from '../../../shop/invoices';
import {
  findKnownAccount,
  listOpenProblems,
  listPayments,
  listWatchedRefunds,
  reversibleReceipts,
} from '../../../shop/payments';
import { isUnderWay, listAttempts } from '../../../shop/gateways';
import type { StaffAction } from '../../../shop/staff';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import { ADMIN, SAVED, adminPage, may } from '../core';
import { loadOrderParcelPanel } from '../dispatch/parcel-routes';
import { withStanding } from './standing';

const MONEY_RIGHTS = ['orders:write', 'payments:read', 'invoices:read'] as const;

export async function orderOf(visit: Visit): Promise<StandingOrder> {
  return withStanding(found(await findOrder(visit.shop, { id: idParam(visit) })));
}

export function logEntry(action: string, order: OrderRow): StaffAction {
  const path = `/admin/orders/${order.id}`;
  return { action: `admin-orders.log.${action}`, subject: order.number, path };
}

export function backToOrder(visit: Visit, order: Order): Reply {
  return redirect(visit.href(`/admin/orders/${order.id}`), SAVED);
}

export async function showOrder(visit: Visit, refused?: FormState): Promise<Reply> {
  const { shop, t } = visit;
  const order = await orderOf(visit);
  // Other sections post here too, and a refused post must not show them the order.
  if (!may(visit, 'orders:read')) throw forbidden();
  const payments = await listPayments(shop, order.id);
  const documents = await listInvoices(shop, [order.id]);
  const props = {
    order: withInvoicedVat(order, documents),
    returned: await listRefundedLines(shop, order.id),
    payments,
    canReverse: reversibleReceipts(payments).length > 0,
    underWay: (await listAttempts(shop, order.id)).filter(isUnderWay),
    knownAccount: await findKnownAccount(shop, order.id),
    problems: await listOpenProblems(shop, order.id),
    refunds: await listWatchedRefunds(shop, order.id),
    documents,
    eInvoices: await listEInvoiceStates(shop, documents),
    hasWaitingDocuments: await hasWaitingDocuments(shop, order.id),
    events: await listTimeline(shop, order.id),
    dispatch: await loadOrderParcelPanel(shop, order.id),
    isPointClosed: await hasClosedPoint(shop, order),
    seesMoney: MONEY_RIGHTS.some((right) => may(visit, right)),
    seesPurchases: may(visit, 'reports:read'),
    seesInvoices: may(visit, 'invoices:read'),
    actsForBuyer: may(visit, 'orders:write'),
    decidesClaims: may(visit, 'claims:write'),
    formKey: randomToken(),
    refused,
  };
  return adminPage(visit, OrderPage, props, t('admin-orders.title', { number: order.number }));
}

export const detailRoutes: Route[] = [get('/admin/orders/:id', ADMIN, (visit) => showOrder(visit))];
