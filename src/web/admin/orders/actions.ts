import { z } from 'zod';
import { checkbox, longText, optionalText } from '../../../common/fields';
import { found } from '../../../common/refusal';
import {
  cancelOrder,
  markDelivered,
  refundSurplus,
  returnParcel,
  settleRefund,
} from '../../../shop/order-life';
import { type Order, recordOrderEvent } from '../../../shop/orders';
import {
  listOpenProblems,
  listRefunds,
  resolveProblem,
  setRefundIban,
} from '../../../shop/payments';
import type { Route } from '../../core/route';
import { type Visit, accountOf, idParam } from '../../core/visit';
import { adminForm } from '../core';
import { backToOrder, logEntry, orderOf, showOrder } from './detail';

/** A form of the order's page. The last part of its path names its entry in the log. */
function orderAction<Input>(
  path: string,
  schema: z.ZodType<Input>,
  act: (visit: Visit, order: Order, input: Input & { staffId: number }) => Promise<unknown>,
): Route[] {
  return adminForm({
    path: `/admin/orders/:id/${path}`,
    schema,
    async act(visit, input) {
      const order = await orderOf(visit);
      await act(visit, order, { ...input, staffId: accountOf(visit).id });
      return order;
    },
    log: (order) => logEntry(path.replace(/.*\//, ''), order),
    done: backToOrder,
    refused: showOrder,
  });
}

const nothing = z.object({});
const withIban = z.object({ iban: optionalText(60) });
export const CANCELLATION = withIban.extend({ note: optionalText(300) });
const note = z.object({ text: longText().refine(Boolean, 'fields.required') });
const payout = withIban.extend({ inCash: checkbox() });

export const actionRoutes: Route[] = [
  ...orderAction('cancel', CANCELLATION, ({ shop }, { id }, input) => cancelOrder(shop, id, input)),
  ...orderAction('return', CANCELLATION, ({ shop }, { id }, input) =>
    returnParcel(shop, id, input),
  ),
  ...orderAction('surplus', withIban, ({ shop }, { id }, input) => refundSurplus(shop, id, input)),
  ...orderAction('deliver', nothing, ({ shop }, { id }, by) => markDelivered(shop, id, by)),
  ...orderAction('note', note, ({ shop }, { id }, { text, staffId }) =>
    recordOrderEvent(shop, id, 'note', { text }, staffId),
  ),
  ...orderAction('refunds/:part/settle', payout, (visit, { id }, { inCash, ...input }) =>
    settleRefund(visit.shop, id, {
      ...input,
      refundId: idParam(visit, 'part'),
      source: inCash ? 'cash' : 'manual',
      needsAccount: !inCash,
    }),
  ),
  ...orderAction('refunds/:part/iban', withIban, async (visit, order, { iban }) => {
    const refunds = await listRefunds(visit.shop, order.id);
    const refund = found(refunds.find(({ id }) => id === idParam(visit, 'part')));
    await setRefundIban(visit.shop, refund.id, iban);
  }),
  ...orderAction('problems/:part/resolve', nothing, async (visit, order, { staffId }) => {
    const problems = await listOpenProblems(visit.shop, order.id);
    const problem = problems.find(({ id }) => id === idParam(visit, 'part'));
    if (problem) await resolveProblem(visit.shop, problem.id, staffId);
  }),
];
