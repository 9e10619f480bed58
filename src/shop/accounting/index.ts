export * from './month-documents';
export * from './month-payments';
export * from './oss-limit';
export * from './unpaid-invoices';
export * from './vat-summary';
