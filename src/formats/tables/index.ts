export * from './csv';
export * from './days';
export * from './lists';
export * from './numbers';
export * from './table';
