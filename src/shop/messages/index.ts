export * from './conversation';
export * from './send-message';
