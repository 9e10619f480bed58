export * from './conversion';
export * from './price-purchase';
export * from './tax';
export * from './vat-rates';
export * from './price-refund';
