export * from './definitions';
export * from './store';
