export * from './payment-text';
export * from './pictures';
