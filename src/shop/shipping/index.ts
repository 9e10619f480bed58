export * from './branches';
export * from './delivery-options';
export * from './payment-methods';
export * from './promised-dates';
