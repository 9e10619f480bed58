import { z } from 'zod';
import { ReversalPage } from '../../../../views/admin/orders/ChangePages';
import { PaymentQuestion } from '../../../../views/admin/orders/PaymentQuestion';
import {
  amount,
  checkbox,
  id,
  integer,
  optional,
  optionalText,
  parseFields,
  requiredText,
} from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import type { Refusal } from '../../../common/refusal';
import { recordTypedPayment } from '../../../shop/order-life';
import { reversePayment } from '../../../shop/bank';
import { type Order, rehearse } from '../../../shop/orders';
import { listPayments, reversibleReceipts } from '../../../shop/payments';
import type { Shop } from '../../../shop/shop';
import { previewRoute } from '../../core/form';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { ADMIN, adminForm, adminPage } from '../core';
import { backToOrder, logEntry, orderOf, showOrder } from './detail';
import { balanceMark, confirmSeen, tryPreview } from './previews';
import { withStanding } from './standing';

const REVERSAL_PATH = '/admin/orders/:id/reverse';

const money = amount().refine((value) => value > 0, 'order-life.amount');

export const RECEIPT = z.object({
  amount: money,
  source: z.enum(['transfer', 'cash', 'terminal', 'cod', 'manual']),
  key: requiredText(100),
  seen: optional(integer(0, 1_000_000)),
  confirmed: checkbox(),
});

const reversal = z.object({ payment: id(), amount: optional(money), note: optionalText(300) });

async function askAboutPayment(visit: Visit, state: FormState, refusal: Refusal): Promise<Reply> {
  if (refusal.code !== 'payment_in_doubt') return showOrder(visit, state);
  const order = await orderOf(visit);
  const payments = await listPayments(visit.shop, order.id);
  const props = { order, payments, state, amount: parseFields(RECEIPT, visit.body).amount };
  return adminPage(visit, PaymentQuestion, props, visit.t('admin-orders.action.pay'));
}

function reverse(shop: Shop, visit: Visit): Promise<Order> {
  const { payment, amount, note } = parseFields(reversal, visit.body);
  const staffId = accountOf(visit).id;
  return reversePayment(shop, idParam(visit), {
    paymentId: payment,
    rightAmount: amount,
    note,
    staffId,
  });
}

async function showReversal(visit: Visit, posted?: FormState): Promise<Reply> {
  const order = await orderOf(visit);
  const receipts = reversibleReceipts(await listPayments(visit.shop, order.id));
  if (receipts.length === 0) {
    const notice = { phrase: 'order-life.notReversible', tone: 'danger' } as const;
    return redirect(visit.href(`/admin/orders/${order.id}`), notice);
  }
  const { state, result } = posted
    ? await tryPreview(visit, posted, () => rehearse(visit.shop, (shop) => reverse(shop, visit)))
    : { state: blankForm({ payment: receipts.at(-1)?.id }), result: undefined };
  const preview = result && { after: withStanding(result), seen: balanceMark(result) };
  const title = visit.t('admin-orders.action.reverse');
  return adminPage(visit, ReversalPage, { order, receipts, state, preview }, title);
}

export const paymentRoutes: Route[] = [
  ...adminForm({
    path: '/admin/orders/:id/pay',
    schema: RECEIPT,
    act: (visit, { key, confirmed, ...input }) =>
      recordTypedPayment(visit.shop, idParam(visit), {
        ...input,
        externalId: `staff-${key}-${idParam(visit)}`,
        isConfirmed: confirmed,
        staffId: accountOf(visit).id,
      }),
    log: (order) => logEntry('pay', order),
    done: backToOrder,
    refused: askAboutPayment,
  }),
  get(REVERSAL_PATH, ADMIN, (visit) => showReversal(visit)),
  previewRoute(REVERSAL_PATH, ADMIN, showReversal),
  ...adminForm({
    path: `${REVERSAL_PATH}/confirm`,
    schema: reversal,
    act: (visit) => confirmSeen(visit.shop, visit.body, (shop) => reverse(shop, visit)),
    log: (order) => logEntry('reverse', order),
    done: backToOrder,
    refused: showReversal,
  }),
];
