export * from './carrier';
export * from './gls';
export * from './house-number';
export * from './packeta';
export * from './post';
