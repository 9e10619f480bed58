export * from './transfer';
export * from './order-facts';
export * from './downloads';
export * from './invoice-pdf';
export * from './purchase-pdf';
export * from './stationery';
export * from './buyers-choices';
