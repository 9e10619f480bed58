export * from './registers';
export * from './own-details';
