export * from './csv';
export * from './days';
export * from './lists';
export * from './numbers';
export * from './redirect-table';
export * from './table';
