export * from './admin-watchdogs';
export * from './fire';
export * from './watchdogs';
