export * from './access';
export * from './admin-form';
export * from './admin-page';
export * from './delete-routes';
export * from './editing';
export * from './list-query';
export * from './record-routes';
