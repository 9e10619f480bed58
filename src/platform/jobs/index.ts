export * from './queue';
export * from './runner';
export * from './worker';
