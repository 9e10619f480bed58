export {
  type PersonalOrder,
  anonymiseOrders,
  findPersonalOrders,
  isOpenOrder,
} from './account-erasure';
export { listAccountOrders } from './account-orders';
export { adoptGuestOrders } from './adopt-orders';
export {
  addToBalances,
  amountDue,
  awaitsCollection,
  cashWithCarrier,
  isCovered,
  paymentStateOf,
  surplusOf,
} from './balances';
export { type Repurchase, addAgain, buyAgain } from './buy-again';
export { closedPointTasks, hasClosedPoint } from './closed-points';
export { hasCredit, insertCredit, listRefundedLines } from './credits';
export { findOrder, loadLineProducts, lockOrder, orderByReference } from './find-order';
export { freezeLines } from './freeze-lines';
export { type OrderNote, listOrderEvents, listOrderNotes, recordOrderEvent } from './history';
export { HELD_ORDER_IDS, type Hold, isHeld, listHolds, refuseIfHeld } from './holds';
export { type NewOrder, findAcceptedTerms, insertOrder } from './insert-order';
export {
  ORDER_QUEUES,
  type OrderQueue,
  type QueueCounts,
  countQueues,
  listOrderNumbers,
  listOrdersForStaff,
  selectQueue,
} from './list-orders';
export { exportOrders } from './export-orders';
export { mailWithinRation } from './mail-ration';
export { findOrderByPhone } from './parcel-finder';
export { rehearse } from './rehearse';
export { type Extra, type PricedItem, extrasOf } from './revise-by-hand';
export {
  type DeliveryChange,
  type DeliveryChoices,
  listDeliveryChoices,
  postageOf,
  reviseDelivery,
} from './revise-delivery';
export { type LineChanges, reviseLines } from './revise-lines';
export {
  type OrderContact,
  addRevision,
  contactOf,
  dropParcel,
  freezeVoucherTerms,
  setPickupPoint,
} from './revisions';
export {
  isBeforeDispatch,
  isInvoiced,
  markUnpaid,
  moveOrder,
  noteDueDay,
  updateOrder,
  wrongState,
} from './states';
export { type TimelineEvent, listTimeline } from './timeline';
export type {
  Buyer,
  CommissionTerms,
  FrozenCommission,
  LineKind,
  LineProduct,
  NewOrderLine,
  Order,
  OrderLine,
  OrderRow,
  PaymentState,
} from './types';
export { viewerOfOrder } from './revise-lines';
