export * from './queue';
export * from './runner';
export * from './worker';
export * from './hasten';
export * from './watch';
