/** The three separate states of an order. */
export const ORDER_STATES = ['placed', 'completed', 'cancelled'] as const;

export const PAYMENT_STATES = [
  'unpaid',
  'partly_paid',
  'paid',
  'overpaid',
  'partly_refunded',
  'refunded',
] as const;

export const FULFILMENTS = ['waiting', 'packed', 'sent', 'delivered', 'returned'] as const;
