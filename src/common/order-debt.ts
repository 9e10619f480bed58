/** `amountDue` as SQL over the table `orders`. A surplus makes it negative. */
export const AMOUNT_DUE =
  '(orders.total - orders.credited - orders.paid + orders.refunded + orders.refund_due)';
