import type { StandingOrder } from '../../../../views/admin/orders/parts';
import { hasProforma } from '../../../shop/documents';
import {
  type Order,
  amountDue,
  awaitsCollection,
  cashWithCarrier,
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
    hasProforma: hasProforma(order),
    withCarrier: cashWithCarrier(order),
    awaitsCollection: awaitsCollection(order),
  };
}
