/** The event by which `place-order.ts` hands a refusal to the `OrderForm` island. */
export const ORDER_REFUSED = 'order-refused';
