import type { StandingOrder } from '../../../../views/admin/orders/parts';
import {
  type Order,
  amountDue,
  isBeforeDispatch,
  isInvoiced,
  surplusOf,
} from '../../../shop/orders';

export function withStanding(order: Order): StandingOrder {
  return {
    ...order,
    due: amountDue(order),
    surplus: surplusOf(order),
    isBeforeDispatch: isBeforeDispatch(order),
    isInvoiced: isInvoiced(order),
  };
}
