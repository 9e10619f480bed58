export * from './comgate';
export * from './gateway';
export * from './stripe';
