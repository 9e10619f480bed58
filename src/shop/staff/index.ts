export * from './log';
export * from './members';
export * from './read-log';
export * from './second-factor';
export * from './sweep-log';
