export * from './branches';
export * from './delivery-options';
export * from './payment-methods';
export * from './promised-dates';
export * from './branch-json';
export * from './branch-search';
export * from './save-branches';
export * from './outdate-branches';
