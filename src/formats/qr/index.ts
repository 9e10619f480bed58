export * from './payment-text';
export * from './pictures';
export * from './bank-codes';
