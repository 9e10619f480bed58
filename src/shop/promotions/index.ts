export * from './gifts';
export * from './names';
export * from './services';
export * from './voucher-rules';
export * from './vouchers';
export * from './admin-named';
export * from './admin-vouchers';
export * from './coupon-products';
