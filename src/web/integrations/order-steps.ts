/** The steps that other sections than orders may take. Those may not read an order, so get its states. */
import { z } from 'zod';
import { described, optional } from '../../common/fields';
import { toMajor } from '../../common/money';
import { conflict, found } from '../../common/refusal';
import { randomToken } from '../../platform/tokens';
import { markDelivered, markPacked, recordTypedPayment } from '../../shop/order-life';
import { type Order, type OrderRow, amountDue, findOrder } from '../../shop/orders';
import { sendOrders, sendWithNumber } from '../../shop/parcels';
import type { Shop } from '../../shop/shop';
import { TRACKING_NUMBERS } from '../admin/dispatch/parcel-routes';
import { logEntry } from '../admin/orders/detail';
import { RECEIPT } from '../admin/orders/payments';
import { json } from '../core/reply';
import type { Route } from '../core/route';
import type { Visit } from '../core/visit';
import { apiChange } from './calls';
import { withFieldNames } from './field-names';
import type { OrderStatusJson } from './order-answers';

const PAYMENT = RECEIPT.pick({ amount: true, source: true }).extend({
  confirmed: z.boolean().optional().describe('Needed for another amount than is due'),
});

const SENDING = z.object({
  tracking_number: described(optional(TRACKING_NUMBERS), {
    description: 'One for each parcel, with commas between them. Later it corrects the number',
  }),
});

export async function calledOrder({ shop, params }: Visit): Promise<Order> {
  const number = /^\d{1,10}$/.test(params.number ?? '') ? Number(params.number) : 0;
  return found(await findOrder(shop, { number }));
}

function statusOf({ number, state, payment_state, fulfilment }: OrderRow): OrderStatusJson {
  return { number, state, payment_state, fulfilment };
}

async function send(shop: Shop, { id, company }: Order, numbers?: string[]): Promise<OrderRow> {
  if (company === null) throw conflict('no_parcel', 'order-life.noParcel');
  if (numbers)
    return withFieldNames(
      () => 'tracking_number',
      () => sendWithNumber(shop, id, numbers),
    );
  const [failure] = (await sendOrders(shop, [id])).failures;
  if (failure) throw conflict(failure.code ?? 'not_sent', failure.cause);
  return found(await findOrder(shop, { id }));
}

export const orderStepCalls: Route[] = [
  apiChange({
    method: 'POST',
    path: '/api/admin/v1/orders/:number/pay',
    section: ['orders', 'payments'],
    schema: PAYMENT,
    act: async (visit, { confirmed = false, ...money }) =>
      recordTypedPayment(visit.shop, (await calledOrder(visit)).id, {
        ...money,
        externalId: `api-${randomToken()}`,
        isConfirmed: confirmed,
      }),
    log: (order) => logEntry('pay', order),
    answer: (_visit, order) => json({ ...statusOf(order), due: toMajor(amountDue(order)) }),
  }),
  apiChange({
    method: 'POST',
    path: '/api/admin/v1/orders/:number/pack',
    section: ['orders', 'dispatch'],
    act: async (visit) => markPacked(visit.shop, (await calledOrder(visit)).id),
    log: (order) => logEntry('pack', order),
    answer: (_visit, order) => json(statusOf(order)),
  }),
  apiChange({
    method: 'POST',
    path: '/api/admin/v1/orders/:number/send',
    section: 'dispatch',
    schema: SENDING,
    // Without a number it is the shop's own label that leaves, and its carrier is told so.
    runs: (input) => (input.tracking_number ? undefined : 'in-steps'),
    act: async (visit, input) => send(visit.shop, await calledOrder(visit), input.tracking_number),
    log: (order) => logEntry('send', order),
    answer: (_visit, order) => json(statusOf(order)),
  }),
  apiChange({
    method: 'POST',
    path: '/api/admin/v1/orders/:number/deliver',
    section: ['orders', 'dispatch'],
    act: async (visit) => markDelivered(visit.shop, (await calledOrder(visit)).id),
    log: (order) => logEntry('deliver', order),
    answer: (_visit, order) => json(statusOf(order)),
  }),
];
