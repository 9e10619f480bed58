export * from './addresses';
export * from './admin-redirects';
export * from './follow';
export * from './missing-pages';
export * from './product-addresses';
export * from './save-redirects';
export * from './targets';
