export * from './transfer';
export * from './order-facts';
