export * from './product-codes';
export * from './rich-text';
