export * from './claim-types';
export * from './describe';
export * from './goods';
export * from './letters';
export * from './register';
export * from './types';
