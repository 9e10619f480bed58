export * from './access';
export * from './admin-form';
export * from './admin-page';
export * from './list-query';
