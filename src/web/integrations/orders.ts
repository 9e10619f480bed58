import { z } from 'zod';
import { day, described, email, id, optional, quantity } from '../../common/fields';
import { FULFILMENTS, ORDER_STATES, PAYMENT_STATES } from '../../common/order-states';
import { found, invalidFields } from '../../common/refusal';
import { randomToken } from '../../platform/tokens';
import { ORDER_FEED, readRecord, selectOrders } from '../../shop/integrations';
import { cancelOrder, refundOrder } from '../../shop/order-life';
import type { Order } from '../../shop/orders';
import { CANCELLATION } from '../admin/orders/actions';
import { logEntry } from '../admin/orders/detail';
import { type Reply, json } from '../core/reply';
import type { Answer, Route } from '../core/route';
import type { Visit } from '../core/visit';
import { UNKNOWN_FIELD, apiChange, apiRead } from './calls';
import { apiFilteredList } from './lists';
import { NEW_ORDER, mayAskVies, placeCalledOrder } from './new-order';
import { calledOrder, orderStepCalls } from './order-steps';

type OrderReply = Reply<Answer<'GET /api/admin/v1/orders/:number'>>;

const FILTERS = z.object({
  state: z.enum(ORDER_STATES, 'fields.choice').optional(),
  payment_state: z.enum(PAYMENT_STATES, 'fields.choice').optional(),
  fulfilment: z.enum(FULFILMENTS, 'fields.choice').optional(),
  to_send: described(z.stringbool({ truthy: ['true', '1'], falsy: ['false', '0'] }).optional(), {
    type: 'boolean',
  }),
  customer_id: optional(id()),
  email: optional(email()),
  created_from: optional(day()),
  created_to: optional(day()),
});

const REFUND = CANCELLATION.extend({
  items: z
    .array(z.strictObject({ id: id(), quantity: quantity(0.001, 999) }, UNKNOWN_FIELD))
    .max(250)
    .default([]),
  shipping: z.boolean().optional().describe('Also returns what delivery cost'),
  restock: z.boolean().optional().describe('The goods go back in stock, unless it is false'),
});

function quantitiesOf(
  order: Order,
  items: z.infer<typeof REFUND>['items'],
): Record<number, number> {
  const quantities: Record<number, number> = {};
  for (const [index, { id, quantity }] of items.entries()) {
    if (id in quantities || !order.lines.some((line) => line.id === id)) {
      throw invalidFields({ [`items.${index}.id`]: 'admin-integrations.orders.unknownItem' });
    }
    quantities[id] = quantity;
  }
  return quantities;
}

async function answerOrder(
  visit: Visit,
  number?: string | number,
  status = 200,
): Promise<OrderReply> {
  return json(found(await readRecord(visit.shop, ORDER_FEED, number)), status);
}

export const orderCalls: Route[] = [
  apiFilteredList('/api/admin/v1/orders', 'orders', ORDER_FEED, FILTERS, selectOrders),
  apiRead({
    path: '/api/admin/v1/orders/:number',
    section: 'orders',
    answer: (visit) => answerOrder(visit, visit.params.number),
  }),
  apiChange({
    method: 'POST',
    path: '/api/admin/v1/orders',
    section: 'orders',
    schema: NEW_ORDER,
    runs: (input) => (mayAskVies(input) ? 'in-steps' : undefined),
    act: placeCalledOrder,
    log: (order) => logEntry('placed', order),
    answer: (visit, { number }) => answerOrder(visit, number, 201),
  }),
  apiChange({
    method: 'POST',
    path: '/api/admin/v1/orders/:number/cancel',
    section: 'orders',
    schema: CANCELLATION,
    act: async (visit, input) => cancelOrder(visit.shop, (await calledOrder(visit)).id, input),
    log: (order) => logEntry('cancel', order),
    answer: (visit, { number }) => answerOrder(visit, number),
  }),
  apiChange({
    method: 'POST',
    path: '/api/admin/v1/orders/:number/refund',
    section: 'orders',
    schema: REFUND,
    async act(visit, { items, shipping = false, restock = true, ...input }) {
      const order = await calledOrder(visit);
      const quantities = quantitiesOf(order, items);
      const choice = { quantities, shipping, restock };
      return refundOrder(visit.shop, order.id, { ...input, ...choice, key: randomToken() });
    },
    log: (order) => logEntry('refund', order),
    answer: (visit, { number }) => answerOrder(visit, number),
  }),
  ...orderStepCalls,
];
