import type { Knex } from 'knex';
import { fullName } from '../../common/addresses';
import { type OrderRow, amountDue } from '../orders';
import type { Shop } from '../shop';
import type { OrderSummary } from './types';

export function summarizeOrder(order: OrderRow): OrderSummary {
  const { id, number, currency, total, paid, company, billing_address: address } = order;
  return {
    id,
    number,
    buyer: [address.companyName, fullName(address)].filter(Boolean).join(', '),
    currency,
    total,
    paid,
    due: order.state === 'cancelled' ? 0 : amountDue(order),
    company,
    companyName: order.company_name,
    trackingNumber: order.tracking_number,
    isDelivered: order.fulfilment === 'delivered',
    createdAt: order.created_at,
  };
}

export function selectUnpaidOrders({ db }: Shop): Knex.QueryBuilder {
  return db('orders')
    .where({ state: 'placed' })
    .whereIn('payment_state', ['unpaid', 'partly_paid']);
}
