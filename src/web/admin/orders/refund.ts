import { z } from 'zod';
import { RefundPage } from '../../../../views/admin/orders/ChangePages';
import { checkbox, optionalText, parseFields, requiredText } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import { randomToken } from '../../../platform/tokens';
import { refundOrder } from '../../../shop/order-life';
import { type Order, listRefundedLines, rehearse } from '../../../shop/orders';
import { quantityLeft } from '../../../shop/pricing';
import type { Shop } from '../../../shop/shop';
import { previewRoute } from '../../core/form';
import type { Reply } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, adminForm, adminPage } from '../core';
import { backToOrder, logEntry, orderOf } from './detail';
import { readQuantities } from './picks';
import { balanceMark, confirmSeen, tryPreview } from './previews';
import { withStanding } from './standing';

const PATH = '/admin/orders/:id/refund';

const schema = z.object({
  key: requiredText(100),
  shipping: checkbox(),
  restock: checkbox(),
  iban: optionalText(60),
  note: optionalText(300),
});

function refund(shop: Shop, visit: Visit): Promise<Order> {
  const pieces = readQuantities(visit.body);
  return refundOrder(shop, idParam(visit), {
    ...parseFields(schema, visit.body),
    quantities: Object.fromEntries(pieces.map(({ id, quantity }) => [id, quantity])),
    staffId: accountOf(visit).id,
  });
}

async function showRefund(visit: Visit, posted?: FormState): Promise<Reply> {
  const order = await orderOf(visit);
  const returned = await listRefundedLines(visit.shop, order.id);
  const lines = order.lines
    .filter((line) => line.kind !== 'shipping' && line.kind !== 'alignment')
    .map((line) => ({ ...line, quantity: quantityLeft(line, returned) }))
    .filter((line) => line.quantity > 0);
  const { state, result } = posted
    ? await tryPreview(visit, posted, () => rehearse(visit.shop, (shop) => refund(shop, visit)))
    : { state: blankForm({ key: randomToken(), restock: true }), result: undefined };
  const preview = result && { after: withStanding(result), seen: balanceMark(result) };
  const title = visit.t('admin-orders.action.refund');
  return adminPage(visit, RefundPage, { order, lines, state, preview }, title);
}

export const refundRoutes: Route[] = [
  get(PATH, ADMIN, (visit) => showRefund(visit)),
  previewRoute(PATH, ADMIN, showRefund),
  ...adminForm({
    path: `${PATH}/confirm`,
    schema,
    act: (visit) => confirmSeen(visit.shop, visit.body, (shop) => refund(shop, visit)),
    log: (order) => logEntry('refund', order),
    done: backToOrder,
    refused: showRefund,
  }),
];
