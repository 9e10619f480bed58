export * from './describe-invoice';
export * from './document-file';
export * from './month-file';
